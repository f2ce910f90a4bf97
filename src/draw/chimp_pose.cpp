#include "chimp_pose.hpp"

namespace chimp::draw {
namespace {

using ui::Mood;

Limb flipped(Limb limb) {
    limb.joint.x = -limb.joint.x;
    limb.end.x = -limb.end.x;
    return limb;
}

Limb limb_between(const Limb& from, const Limb& to, float part) {
    return {between(from.joint, to.joint, part), between(from.end, to.end, part),
            part < 0.5F ? from.hand : to.hand, between(from.toes_up, to.toes_up, part)};
}

/// He leans on the arm at this side with a leg stuck out, and rests the other arm on his knee.
Pose seated_pose(float side) {
    Pose pose{.hips = {-2 * side, 86}, .bend = 0.15F * side, .head_tilt = -0.1F * side};
    pose.arm(side) = {{31 * side, 72}, {33 * side, 93.5F}};
    pose.arm(-side) = {{-27 * side, 66}, {-25 * side, 79}};
    pose.leg(side) = {.joint = {14 * side, 95}, .end = {18 * side, 92}, .toes_up = 1.15F};
    pose.leg(-side) = {.joint = {-29 * side, 68}, .end = {-22 * side, 95.2F}};
    return pose;
}

Pose thinking_pose(float side) {
    Pose pose = seated_pose(side);
    pose.bend = -0.02F * side;
    pose.head_tilt = -0.13F * side;
    pose.arm(-side) = {{-37 * side, 88}, pose.head() + Point{-9 * side, 24}};
    pose.face = {.brows = Brows::puzzled, .mouth = Mouth::pursed, .gaze = {0.3F * side, -0.4F}};
    return pose;
}

Pose waving_pose(float side) {
    Pose pose = seated_pose(side);
    pose.squash = -0.03F;
    pose.head_tilt = 0.1F * side;
    pose.arm(-side) = {{-34 * side, 72}, {-37 * side, 54}, HandShape::open};
    pose.face = {.brows = Brows::raised, .mouth = Mouth::grin};
    return pose;
}

Pose worried_pose() {
    return {.hips = {1, 86},
            .bend = -0.05F,
            .squash = 0.06F,
            .head_tilt = 0.1F,
            .left_arm = {{-35, 80}, {-22, 57}},
            .right_arm = {{35, 79}, {20, 59}},
            .left_leg = {.joint = {-20, 94}, .end = {-16, 93}, .toes_up = 0.7F},
            .right_leg = {.joint = {25, 70}, .end = {17, 95.2F}},
            .face = {.brows = Brows::worried, .mouth = Mouth::round}};
}

Pose dozing_pose() {
    return {.hips = {-3, 86},
            .bend = 0.2F,
            .squash = 0.15F,
            .head_tilt = 0.33F,
            .trail = {3, 1.5F},
            .left_arm = {{-27, 80}, {-6, 84}},
            .right_arm = {{29, 80}, {33, 94.5F}},
            .left_leg = {.joint = {-19, 95}, .end = {-23, 93}, .toes_up = 0.75F},
            .right_leg = {.joint = {13, 95}, .end = {16, 92}, .toes_up = 1},
            .face = {.eyes = Eyes::shut, .mouth = Mouth::slack, .gaze = {0, 0.8F}}};
}

/// His left hand is where the play screen puts the banana.
Pose cheering_pose() {
    return {.hips = {-1, 86},
            .bend = 0.05F,
            .squash = -0.03F,
            .head_tilt = 0.08F,
            .left_arm = {{-39, 61}, {-41, 33}, HandShape::open},
            .right_arm = {{39, 72}, {42, 50}, HandShape::open},
            .left_leg = {.joint = {-18, 94}, .end = {-21, 91.5F}, .toes_up = 1.1F},
            .right_leg = {.joint = {27, 72}, .end = {21, 95.2F}},
            .face = {.eyes = Eyes::happy, .brows = Brows::raised, .mouth = Mouth::laugh}};
}

/// Returns a right leg, which is lifted for the half of each cycle in which it swings forward.
Limb stepping_leg(float angle, Point gaze) {
    const float raised = std::max(0.0F, std::sin(angle));
    const Point foot{13 - 6 * gaze.x * std::cos(angle),
                     95.2F - (7 + 6 * saturate(-gaze.y)) * raised};
    return {.joint = {foot.x + 5 + 8 * raised, 87 - 14 * raised},
            .end = foot,
            .toes_up = 0.5F * raised};
}

/// Returns a right arm, which swings as he walks and reaches for the next hold as he climbs.
Limb striding_arm(float angle, Point gaze) {
    const float swing = std::sin(angle);
    const Limb walking{{31 + 3 * swing, 62}, {30 + 7 * swing, 78 - 7 * swing}};
    const Limb climbing{{42, 58 - 9 * swing},
                        {38 - 4 * swing, 31 - 17 * swing},
                        swing > 0 ? HandShape::open : HandShape::closed};
    return gaze.y < -0.4F ? climbing : walking;
}

Pose striding_pose(float stride, Point gaze) {
    const float angle = 2 * pi * stride;
    const float sway = std::sin(angle);
    const Point flipped_gaze{-gaze.x, gaze.y};
    return {.hips = {-2 * sway, 77 - 2 * std::abs(sway)},
            .bend = 0.12F * gaze.x + 0.07F * sway,
            .squash = 0.04F + 0.04F * std::cos(2 * angle),
            .head_tilt = 0.07F * std::sin(angle - 1),
            .trail = {-2 * gaze.x, std::sin(2 * angle)},
            .left_arm = flipped(striding_arm(angle, gaze)),
            .right_arm = striding_arm(angle + pi, gaze),
            .left_leg = flipped(stepping_leg(angle + pi, flipped_gaze)),
            .right_leg = stepping_leg(angle, gaze),
            .face = {.brows = Brows::raised, .mouth = Mouth::grin}};
}

/// He strains with the ball: sideways by bending, and up or down by stretching or crouching.
Pose leaning(Pose pose, Point lean) {
    pose.bend += 0.24F * lean.x;
    pose.head_tilt += 0.16F * lean.x;
    pose.squash += 0.13F * lean.y + 0.03F * std::abs(lean.x);
    pose.trail = pose.trail - lean * 2;
    if (length(lean) > 0.5F && pose.face.mouth == Mouth::smile) {
        pose.face.brows = Brows::puzzled;
        pose.face.mouth = Mouth::pursed;
    }
    return pose;
}

/// Returns an arm whose finger points at the target, with the hand clear of his body and head.
Limb reaching_for(Point target, const Pose& pose, float side) {
    const Point offset = target - pose.shoulder(side);
    const float angle = std::max(-0.25F, std::min(std::atan2(offset.y, offset.x * side), 0.55F));
    const Point hand = pose.shoulder(side) + Point{side * std::cos(angle), std::sin(angle)} * 26.5F;
    const Point aim = unit_vector(std::atan2(target.y - hand.y, target.x - hand.x));
    return {hand - aim * 16 + Point{0, 2}, hand, HandShape::pointing};
}

Point within_unit_square(Point point) {
    return {saturate((point.x + 1) / 2) * 2 - 1, saturate((point.y + 1) / 2) * 2 - 1};
}

} // namespace

Point Pose::shoulder(float side) const {
    return hips + rotated({10.5F * side, 12 - 31.5F * (1 - squash)}, unit_vector(bend));
}

Point Pose::head() const {
    const Point neck = hips + rotated({0, 12 - 39.5F * (1 - squash)}, unit_vector(bend));
    return neck + rotated({0, -18}, unit_vector(head_tilt));
}

Pose pose_between(const Pose& from, const Pose& to, float part) {
    Pose pose{between(from.hips, to.hips, part),
              between(from.bend, to.bend, part),
              between(from.squash, to.squash, part),
              between(from.head_tilt, to.head_tilt, part),
              between(from.trail, to.trail, part),
              between(from.lift, to.lift, part),
              between(from.spin, to.spin, part),
              limb_between(from.left_arm, to.left_arm, part),
              limb_between(from.right_arm, to.right_arm, part),
              limb_between(from.left_leg, to.left_leg, part),
              limb_between(from.right_leg, to.right_leg, part),
              part < 0.5F ? from.face : to.face};
    pose.face.gaze = between(from.face.gaze, to.face.gaze, part);
    return pose;
}

Pose mood_pose(Mood mood, bool rests_left) {
    const float side = rests_left ? -1 : 1;
    switch (mood) {
    case Mood::thinking:
        return thinking_pose(side);
    case Mood::pleased:
        return waving_pose(side);
    case Mood::worried:
        return worried_pose();
    case Mood::dozing:
        return dozing_pose();
    case Mood::cheering:
        return cheering_pose();
    case Mood::calm:
        break;
    }
    return seated_pose(side);
}

Pose pose_of(const ui::Chimp& chimp, std::optional<Point> pointed_at) {
    const Point gaze = within_unit_square(chimp.gaze);
    Pose pose = mood_pose(chimp.mood, chimp.rests_left);
    if (pointed_at) {
        const float side = pointed_at->x < 0 ? -1 : 1;
        pose.arm(side) = reaching_for(*pointed_at, pose, side);
    }
    if (chimp.mood_part != 1) {
        pose = pose_between(mood_pose(chimp.last_mood, chimp.rests_left), pose, chimp.mood_part);
    }
    pose = leaning(antic_pose(pose, chimp), within_unit_square(chimp.lean));
    if (chimp.stride > 0) {
        // He gets to his feet during his first step.
        pose = pose_between(pose, striding_pose(chimp.stride, gaze), saturate(5 * chimp.stride));
    }
    pose.face.gaze = within_unit_square(pose.face.gaze + gaze);
    if (chimp.blinking && pose.face.eyes == Eyes::open) {
        pose.face.eyes = Eyes::shut;
    }
    return pose;
}

} // namespace chimp::draw
