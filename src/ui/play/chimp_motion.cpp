#include "play/chimp_motion.hpp"

#include "kit/easing.hpp"

namespace chimp::ui {
namespace {

constexpr Seconds mood_change_time = 0.4;

/// This curve goes from 0 to a little past 1, and comes back to it.
float overshooting(float part) {
    const float left = 1 - part;
    return 1 - left * left * left * std::cos(2 * std::numbers::pi_v<float> * part);
}

Point gaze_towards(Rect chimp, std::optional<Point> at) {
    if (!at) {
        return {};
    }
    const Point away = *at - chimp.centre();
    return away * (1 / std::max(length(away), 2 * chimp.width));
}

} // namespace

bool SprungDirection::aim(Point target, Seconds now) {
    if (target == target_) {
        return false;
    }
    from_ = at(now);
    target_ = target;
    aimed_at_ = now;
    return true;
}

Point SprungDirection::shown(Page& page) const {
    animation_progress(page.view, page.env, aimed_at_, settles_in_);
    // It is rounded, so that a drag does not redraw the chimp for an invisible change.
    constexpr float steps = 8;
    const Point exact = at(page.env.now);
    return {std::round(exact.x * steps) / steps, std::round(exact.y * steps) / steps};
}

Point SprungDirection::at(Seconds now) const {
    const auto part = static_cast<float>((now - aimed_at_) / settles_in_);
    return part < 1 ? between(from_, target_, overshooting(part)) : target_;
}

void ChimpMotion::advance(Mood mood, const Activity& activity, Rect box) {
    const bool has_looked = gaze_.aim(gaze_towards(box, activity.at), env_.now);
    const bool has_leant = lean_.aim(activity.strain, env_.now);
    if (has_looked || has_leant) {
        keep_busy();
    }
    made_mud_at_ = activity.made_mud_at;
    const bool dozes =
        is_at_ease(mood) && !env_.settings.reduced_motion && env_.now >= dozes_at(left_alone_at());
    change_mood(dozes ? Mood::dozing : mood);
}

void ChimpMotion::show(Page& page, Chimp chimp, Antic cheer, Seconds cheered) const {
    if (mood_ == Mood::dozing) {
        chimp.mood = Mood::dozing;
    } else if (!env_.settings.reduced_motion) {
        chimp.gaze = gaze_.shown(page);
        chimp.lean = lean_.shown(page);
    }
    if (const float part = animation_progress(page.view, env_, mood_changed_at_, mood_change_time);
        part < 1) {
        chimp.last_mood = last_mood_;
        chimp.mood_part = overshooting(part);
    }
    const bool cheers = cheer != Antic::none;
    add_chimp(page, chimp,
              ChimpTimes{.antic = cheers ? cheer : Antic::wince,
                         .antic_began = cheers ? cheered : made_mud_at_,
                         .busy_from = busy_from_,
                         .busy_until = busy_until_,
                         .left_alone_at = left_alone_at()});
}

void ChimpMotion::keep_busy() {
    constexpr Seconds attention_span = 1;
    busy_from_ = env_.now > busy_until_ ? env_.now : busy_from_;
    busy_until_ = env_.now + attention_span;
}

void ChimpMotion::change_mood(Mood mood) {
    if (mood_ && mood_ != mood) {
        last_mood_ = *mood_;
        // His yawn has already brought him to the pose in which he dozes.
        mood_changed_at_ = mood == Mood::dozing ? -never : env_.now;
    }
    mood_ = mood;
}

Seconds ChimpMotion::left_alone_at() const {
    return std::max(env_.last_input, busy_until_);
}

} // namespace chimp::ui
