#pragma once

#include "parts.hpp"

namespace chimp::screens {

/// The chimp under a rainbow of balls. They fly up from his hands and then keep still, so that an
/// idle screen costs nothing. Each wobbles and sings when it is touched.
class Juggler {
public:
    /// His height over his width.
    static constexpr float shape = 0.94F;

    explicit Juggler(Context& context) : context_(context) { touched_.fill(-never); }

    /// Throws the balls, if he has not yet. The clock is not known before the first frame.
    void advance();

    void point(const Pointer& pointer);

    /// Takes the biggest box of its shape that fits the area.
    void lay_out(Page& page, Rect area);

private:
    static constexpr std::array rainbow{Colour::red,   Colour::orange, Colour::yellow,
                                        Colour::green, Colour::blue,   Colour::purple};

    Point ball_centre(float place_on_arc) const;
    float radius() const;

    Context& context_;
    Rect stage_;
    Seconds thrown_ = never;
    std::array<Seconds, rainbow.size()> touched_{};
    std::optional<std::size_t> under_pointer_;
    Point gaze_{0, -0.6F};
};

} // namespace chimp::screens
