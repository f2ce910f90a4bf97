#include "sdl_context.hpp"

#include "presenter.hpp"

#include <string>

namespace chimp::app {
namespace {

void set_hints() {
    SDL_SetHint(SDL_HINT_APP_NAME, "Cheery Chimp");
    // Before SDL 2.28, a scaled window's surface is not at full resolution, so scaling is left off.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, SDL_VERSION_ATLEAST(2, 28, 0) ? "1" : "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    // By default SDL blocks the screensaver and the compositor, and drops the click that focuses.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Touches are handled as finger events, and must not arrive again as mouse events.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    // SDL would poll a gamepad 1000 times a second while it waits. The Pads class polls less often.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
}

bool driver_was_chosen() {
    const char* chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return chosen != nullptr && *chosen != '\0';
}

[[noreturn]] void throw_no_display(const std::string& detail) {
    SDL_Quit();
    throw NoDisplay("there is no display to open a window on" + detail);
}

} // namespace

SdlContext::SdlContext() {
    set_hints();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw_no_display(std::string(" (") + SDL_GetError() + ")");
    }
    if (is_video_driver_headless() && !driver_was_chosen()) {
        throw_no_display("");
    }
    SDL_StopTextInput();
}

SdlContext::~SdlContext() {
    SDL_Quit();
}

} // namespace chimp::app
