#include "resize_watch.hpp"

#include "sdl.hpp"

#include <exception>
#include <string_view>
#include <utility>

namespace chimp::app {
namespace {

int SDLCALL watch_event(void* repaint, SDL_Event* event) {
    if (is_window_event(*event, SDL_WINDOWEVENT_SIZE_CHANGED) ||
        is_window_event(*event, SDL_WINDOWEVENT_EXPOSED)) {
        try {
            (*static_cast<ResizeWatch::Repaint*>(repaint))(event->window);
        } catch (const std::exception& error) {
            // An exception must not unwind through SDL. The next frame will hit the same error.
            SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "%s", error.what());
        }
    }
    return 0;
}

} // namespace

ResizeWatch::ResizeWatch(Repaint repaint) : repaint_(std::move(repaint)) {
    // X11 and Wayland do not block the loop, which then draws one frame for a burst of resizes.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver != "x11" && driver != "wayland") {
        SDL_AddEventWatch(watch_event, &repaint_);
    }
}

ResizeWatch::~ResizeWatch() {
    SDL_DelEventWatch(watch_event, &repaint_);
}

} // namespace chimp::app
