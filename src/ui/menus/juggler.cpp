#include "menus/juggler.hpp"

#include "kit/easing.hpp"

namespace chimp::ui {

Point Juggler::ball_centre(Rect box, float place_on_arc) {
    const float part = place_on_arc / (rainbow.size() - 1);
    const float angle = (0.1F + 0.8F * part) * std::numbers::pi_v<float>;
    const float arc_radius = box.width / 2 - radius(box);
    return {box.centre().x - arc_radius * std::cos(angle),
            box.y + radius(box) + arc_radius * (1 - std::sin(angle))};
}

void Juggler::point(const Pointer& pointer, Rect area) {
    const Rect box = fitted(area, {1, height_per_width});
    std::optional<std::size_t> hovered;
    for (std::size_t i = 0; i < rainbow.size(); ++i) {
        if (length(pointer.at - ball_centre(box, static_cast<float>(i))) < radius(box)) {
            hovered = i;
        }
    }
    const bool pressed = pointer.phase == Phase::down;
    if (hovered && (pressed || hovered != hovered_ball_)) {
        touched_at_.at(*hovered) = env_.now;
        if (pressed) {
            cues_.sound(Cue::pop, rainbow.at(*hovered));
        }
    }
    hovered_ball_ = hovered;
    if (hovered) {
        gaze_ = (ball_centre(box, static_cast<float>(*hovered)) - box.centre()) * (2 / box.width);
    }
}

void Juggler::lay_out(Page& page, Rect area) const {
    const Rect box = fitted(area, {1, height_per_width});
    const float side = box.width * 0.72F;
    add_chimp(page, {.box = {box.centre().x - side / 2, box.bottom() - side, side, side},
                     .mood = Mood::cheering,
                     .gaze = gaze_});
    for (std::size_t i = 0; i < rainbow.size(); ++i) {
        constexpr Seconds flight_time = 0.7;
        const float flight_progress =
            ease_out(animation_progress(page.view, env_, thrown_at_, flight_time));
        const float wobble_progress = animation_progress(page.view, env_, touched_at_.at(i), 0.7);
        page.add(SoftBall{.centre = ball_centre(box, static_cast<float>(i) * flight_progress),
                          .radius = radius(box),
                          .paint = rainbow.at(i),
                          .stretch = wobble(wobble_progress, false, 0.2F)});
    }
}

} // namespace chimp::ui
