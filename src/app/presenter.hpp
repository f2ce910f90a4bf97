#pragma once

#include "chimp/draw/pixels.hpp"
#include "sdl.hpp"

#include <span>

namespace chimp::app {

/// Provides a framebuffer at the window's full resolution, and puts it on the screen.
class Presenter {
public:
    /// Uses the window's own surface where it can, and an SDL_Renderer otherwise.
    explicit Presenter(SDL_Window& window);

    /// Returns the framebuffer, which holds the last frame unless resized. Throws on failure.
    draw::Target target();

    void present(std::span<const draw::Area> changed);

private:
    SDL_Window& window_;

    // The renderer is for macOS, Wayland and unusual pixel formats. It works even without a GPU.
    SdlPtr<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    SdlPtr<SDL_Texture, SDL_DestroyTexture> texture_;
    draw::Image image_;
};

bool is_video_driver_headless();

} // namespace chimp::app
