#include "juggler.hpp"

#include "layout.hpp"

#include <numbers>

namespace chimp::screens {

void Juggler::advance() {
    thrown_ = std::min(thrown_, context_.now);
}

float Juggler::radius() const {
    return stage_.width * 0.08F;
}

Point Juggler::ball_centre(float place_on_arc) const {
    const float part = place_on_arc / (rainbow.size() - 1);
    const float angle = (0.1F + 0.8F * part) * std::numbers::pi_v<float>;
    const float reach = stage_.width / 2 - radius();
    return {stage_.centre().x - reach * std::cos(angle),
            stage_.y + radius() + reach * (1 - std::sin(angle))};
}

void Juggler::point(const Pointer& pointer) {
    std::optional<std::size_t> under;
    for (std::size_t i = 0; i < rainbow.size(); ++i) {
        if (length(pointer.at - ball_centre(static_cast<float>(i))) < radius()) {
            under = i;
        }
    }
    const bool pressed = pointer.phase == Phase::down;
    if (under && (pressed || under != under_pointer_)) {
        touched_.at(*under) = context_.now;
        if (pressed) {
            context_.sound(Cue::pop, rainbow.at(*under));
        }
    }
    under_pointer_ = under;
    if (under) {
        gaze_ = (ball_centre(static_cast<float>(*under)) - stage_.centre()) * (2 / stage_.width);
    }
}

void Juggler::lay_out(Page& page, Rect area) {
    stage_ = fitted(area, {1, shape});
    const float side = stage_.width * 0.72F;
    add_chimp(page, context_,
              {.box = {stage_.centre().x - side / 2, stage_.bottom() - side, side, side},
               .mood = Mood::cheering,
               .gaze = gaze_});
    for (std::size_t i = 0; i < rainbow.size(); ++i) {
        constexpr Seconds flight = 0.7;
        const float flown =
            eased(progress_of(page.view, context_, std::min(thrown_, context_.now), flight));
        const float shaken = progress_of(page.view, context_, touched_.at(i), 0.7);
        page.add(SoftBall{.centre = ball_centre(static_cast<float>(i) * flown),
                          .radius = radius(),
                          .paint = rainbow.at(i),
                          .stretch = wobble(shaken, false, 0.2F)});
    }
}

} // namespace chimp::screens
