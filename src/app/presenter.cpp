#include "presenter.hpp"

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::app {
namespace {

template <class T>
T* non_null_or_throw(T* pointer) {
    if (pointer == nullptr) {
        throw std::runtime_error(std::string("cannot draw in the window: ") + SDL_GetError());
    }
    return pointer;
}

/// Returns true if the window's surface can be painted on directly, with no copy and no OpenGL.
bool try_window_surface(SDL_Window& window) {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver != "x11" && driver != "windows" && !is_video_driver_headless()) {
        return false;
    }
    // Without this hint SDL sends the pixels through OpenGL, which only adds time and memory.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_GetWindowPixelFormat(&window) == SDL_PIXELFORMAT_XRGB8888;
}

} // namespace

Presenter::Presenter(SDL_Window& window)
    : window_(window), renderer_(try_window_surface(window)
                                     ? nullptr
                                     : non_null_or_throw(SDL_CreateRenderer(&window, -1, 0))) {}

draw::Target Presenter::target() {
    if (!renderer_) {
        const SDL_Surface* surface = non_null_or_throw(SDL_GetWindowSurface(&window_));
        return {static_cast<draw::Pixel*>(surface->pixels), surface->w, surface->h, surface->pitch};
    }
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
    if (width != image_.width || height != image_.height) {
        image_ = draw::Image(width, height);
        texture_.reset(
            non_null_or_throw(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                                SDL_TEXTUREACCESS_STREAMING, width, height)));
    }
    return image_.target();
}

void Presenter::present(std::span<const draw::Area> changed) {
    std::vector<SDL_Rect> rects(changed.size());
    std::ranges::transform(changed, rects.begin(), [](draw::Area area) {
        return SDL_Rect{area.x, area.y, area.width, area.height};
    });
    if (!renderer_) {
        SDL_UpdateWindowSurfaceRects(&window_, rects.data(), static_cast<int>(rects.size()));
        return;
    }
    const draw::Target whole = image_.target();
    for (const SDL_Rect& rect : rects) {
        SDL_UpdateTexture(texture_.get(), &rect, whole.pixels + rect.y * whole.width + rect.x,
                          whole.pitch);
    }
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

bool is_video_driver_headless() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

} // namespace chimp::app
