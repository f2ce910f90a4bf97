#pragma once

#include "chimp/draw/pixels.hpp"

namespace chimp::draw {

/// Cross-fades from one screen to the next. It holds pixels only while a fade lasts.
class CrossFade {
public:
    /// Returns where to paint this frame: the target, or an off-screen image during a fade. A fade
    /// happens only if `is_intact`, which says that the target still holds the last frame.
    Target prepare(float progress, Target target, bool is_intact);

    /// Blends the two screens into the target. Call it if prepare() returned an off-screen image.
    void blend_into(Target target);

private:
    float progress_ = 1;
    Image old_screen_;
    Image new_screen_;
};

} // namespace chimp::draw
