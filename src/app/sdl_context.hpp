#pragma once

#include <stdexcept>

namespace chimp::app {

struct NoDisplay : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Initializes SDL's video, and quits SDL at the end. It must outlive everything that uses SDL.
class SdlContext {
public:
    /// Throws NoDisplay if there is no display, unless SDL_VIDEODRIVER asks for a headless driver.
    SdlContext();
    ~SdlContext();
    SdlContext(const SdlContext&) = delete;
    SdlContext& operator=(const SdlContext&) = delete;
};

} // namespace chimp::app
