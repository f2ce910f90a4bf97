#pragma once

#include "kit/parts.hpp"

namespace chimp::ui {

/// Draws the chimp under an arc of balls. They keep still unless he throws them, so that an idle
/// screen needs no redrawing. A ball wobbles under the pointer, and sounds if pressed.
class Juggler {
public:
    static constexpr float height_per_width = 0.94F;

    Juggler(const Environment& env, Cues& cues) : env_(env), cues_(cues) {
        touched_at_.fill(-never);
    }

    /// Makes the balls fly from his hand into their arc.
    void throw_balls() { thrown_at_ = env_.now; }

    /// point() and lay_out() must be given the same area. The picture is as large as fits in it.
    void point(const Pointer& pointer, Rect area);
    void lay_out(Page& page, Rect area) const;

private:
    static constexpr std::array rainbow{Colour::red,   Colour::orange, Colour::yellow,
                                        Colour::green, Colour::blue,   Colour::purple};

    static Point ball_centre(Rect box, float place_on_arc);
    static float radius(Rect box) { return box.width * 0.08F; }

    const Environment& env_;
    Cues& cues_;
    Seconds thrown_at_ = -never;
    std::array<Seconds, rainbow.size()> touched_at_{};
    std::optional<std::size_t> hovered_ball_;
    Point gaze_{0, -0.6F};
};

} // namespace chimp::ui
