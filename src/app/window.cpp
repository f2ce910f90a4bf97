#include "window.hpp"

#include <cmath>
#include <stdexcept>
#include <string>
#include <utility>

namespace chimp::app {
namespace {

using ui::Size;

constexpr Size default_window_size{1280, 800};

Size to_size(int width, int height) {
    return {static_cast<float>(width), static_cast<float>(height)};
}

Size usable_screen_size() {
    SDL_Rect usable{};
    if (SDL_GetDisplayUsableBounds(0, &usable) != 0 || SDL_RectEmpty(&usable) == SDL_TRUE) {
        return default_window_size;
    }
    return to_size(usable.w, usable.h);
}

void limit_size(SDL_Window& window, Size now) {
    const Size least = min_window_size(now);
    int width = 0;
    int height = 0;
    SDL_GetWindowMinimumSize(&window, &width, &height);
    if (to_size(width, height) != least) {
        SDL_SetWindowMinimumSize(&window, static_cast<int>(least.width),
                                 static_cast<int>(least.height));
    }
}

SDL_Window* create_window(const files::Settings& settings) {
    const Size size = initial_window_size(to_size(settings.window_width, settings.window_height),
                                          usable_screen_size());
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (settings.full_screen) {
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    }
    SDL_Window* window =
        SDL_CreateWindow("Cheery Chimp", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         static_cast<int>(size.width), static_cast<int>(size.height), flags);
    if (window == nullptr) {
        throw std::runtime_error(std::string("cannot open a window: ") + SDL_GetError());
    }
    limit_size(*window, size);
    return window;
}

/// The rectangle tells an input method where to show its list of candidates.
void start_text_input(ui::Rect field) {
    SDL_StartTextInput();
    const SDL_Rect place{static_cast<int>(field.x), static_cast<int>(field.y),
                         static_cast<int>(field.width), static_cast<int>(field.height)};
    SDL_SetTextInputRect(&place);
}

} // namespace

Size min_window_size(Size window) {
    constexpr Size narrowest{360, 640};
    constexpr Size lowest{640, 480};
    if (window.height < narrowest.height) {
        return lowest;
    }
    return window.width < lowest.width ? narrowest : Size{narrowest.width, lowest.height};
}

Size initial_window_size(Size remembered, Size room) {
    Size size = remembered;
    if (size.width <= 0 || size.height <= 0) {
        // X11 measures in physical pixels, so the usual size would be tiny on a high-DPI screen.
        const float largest_scale = std::min(room.width / default_window_size.width, //
                                             room.height / default_window_size.height);
        const float scale = std::clamp(1.0F, largest_scale * 0.6F, largest_scale * 0.9F);
        size = {default_window_size.width * scale, default_window_size.height * scale};
    }
    size = {std::round(std::min(size.width, room.width)),
            std::round(std::min(size.height, room.height))};
    const Size least = min_window_size(size);
    return {std::max(size.width, least.width), std::max(size.height, least.height)};
}

Window::Window(const files::Settings& settings, draw::Painter& painter)
    : window_(create_window(settings)), presenter_(*window_), painter_(painter),
      full_screen_(settings.full_screen) {
    read_refresh_rate();
    if (!painter_.has_font()) {
        SDL_LogWarn(
            SDL_LOG_CATEGORY_APPLICATION,
            "No font was found, so no text can be shown. Install Quicksand or DejaVu Sans.");
    }
}

void Window::handle_event(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        // SDL makes a new surface, which may have the same address and size as the old one.
        painter_.invalidate();
        limit_size(*window_, to_size(event.data1, event.data2));
        break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_EXPOSED:
        exposed_ = true;
        break;
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        read_refresh_rate();
        break;
    default:
        break;
    }
}

void Window::show(const ui::View& view) {
    update_cursor_and_text_input(view);
    const draw::Target target = presenter_.target();
    // On a high-DPI screen, the framebuffer has more pixels than the window's size says.
    const float density = static_cast<float>(target.width) / size_intent().size.width;
    std::vector<draw::Area> changed = painter_.paint(view, density, target);
    if (std::exchange(exposed_, false)) {
        changed = {draw::Area{0, 0, target.width, target.height}};
    }
    if (!changed.empty()) {
        presenter_.present(changed);
    }
}

void Window::update_cursor_and_text_input(const ui::View& view) {
    if (view.cursor != std::exchange(cursor_, view.cursor)) {
        if (!hand_cursor_) {
            hand_cursor_.reset(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND));
        }
        SDL_SetCursor(cursor_ == ui::Cursor::hand ? hand_cursor_.get() : SDL_GetDefaultCursor());
    }
    if (view.text_field != std::exchange(text_field_, view.text_field)) {
        // If left on, an input method would swallow shortcuts, or carry its text to the next field.
        SDL_StopTextInput();
        if (text_field_) {
            start_text_input(*text_field_);
        }
    }
}

void Window::set_full_screen(bool wanted) {
    if (wanted != std::exchange(full_screen_, wanted)) {
        SDL_SetWindowFullscreen(window_.get(), wanted ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
    }
}

void Window::set_icon() {
    draw::Image icon = draw::paint_icon(128);
    const draw::Target pixels = icon.target();
    const SdlPtr<SDL_Surface, SDL_FreeSurface> surface{SDL_CreateRGBSurfaceWithFormatFrom(
        pixels.pixels, pixels.width, pixels.height, 32, pixels.pitch, SDL_PIXELFORMAT_ARGB8888)};
    SDL_SetWindowIcon(window_.get(), surface.get());
}

ui::Resized Window::size_intent() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    return {.size = to_size(width, height),
            .remember = (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0};
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

bool Window::focused() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

void Window::read_refresh_rate() {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    frame_time_ = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

} // namespace chimp::app
