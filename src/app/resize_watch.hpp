#pragma once

#include <SDL.h>

#include <functional>

namespace chimp::app {

/// Windows and macOS block the event loop while a window's edge is dragged. This class calls back
/// from inside SDL whenever the window needs painting. The event is still queued as usual.
class ResizeWatch {
public:
    using Repaint = std::function<void(const SDL_WindowEvent&)>;

    explicit ResizeWatch(Repaint repaint);
    ~ResizeWatch();
    ResizeWatch(const ResizeWatch&) = delete;
    ResizeWatch& operator=(const ResizeWatch&) = delete;

private:
    Repaint repaint_;
};

} // namespace chimp::app
