#include "chimp_pose.hpp"

// Each antic is a function of `part`, which runs from 0 to 1.

namespace chimp::draw {
namespace {

/// Rises smoothly from 0 to 1 as `part` goes from `from` to `to`.
float ramp(float part, float from, float to) {
    const float along = saturate((part - from) / (to - from));
    return along * along * (3 - 2 * along);
}

/// Rises from 0 to 1 and falls back, like a thrown ball, as `part` goes from `from` to `to`.
float hump(float part, float from, float to) {
    const float along = saturate((part - from) / (to - from));
    return 4 * along * (1 - along);
}

float swings(float part, float count) {
    return std::sin(2 * pi * count * part);
}

/// Goes from `rest` into the pose at the start of an antic, and back again at its end.
Pose in_and_out(const Pose& rest, const Pose& pose, float part) {
    return pose_between(rest, pose, ramp(part, 0, 0.2F) - ramp(part, 0.78F, 1));
}

/// He heaves himself up and drops on to his other side. His head arrives after the rest of him.
Pose shifting(const Pose& rest, const Pose& other_side, float part) {
    Pose pose = pose_between(rest, other_side, ramp(part, 0.1F, 0.65F));
    const float way = other_side.hips.x < rest.hips.x ? 1 : -1;
    pose.hips.y -= 3.5F * hump(part, 0.1F, 0.62F);
    pose.squash += 0.05F * hump(part, 0, 0.2F) + 0.1F * hump(part, 0.55F, 0.9F);
    pose.head_tilt += 0.14F * way * hump(part, 0.5F, 1);
    pose.trail = {3 * way * (hump(part, 0.6F, 1) - hump(part, 0.1F, 0.6F)), 0};
    return pose;
}

/// `side` is that of the arm which he is not leaning on.
Pose scratching_head(Pose pose, float side, float part) {
    const float rub = swings(part, 3);
    pose.head_tilt = side * (0.17F + 0.015F * rub);
    pose.trail = {0.8F * rub, 0};
    pose.arm(side) = {{54 * side, 46}, pose.head() + Point{side * (24 + rub), -12 + 2.4F * rub}};
    pose.face = {.brows = Brows::puzzled, .mouth = Mouth::pursed, .gaze = {0.5F * side, -0.7F}};
    return pose;
}

Pose scratching_side(Pose pose, float side, float part) {
    pose.bend -= 0.1F * side;
    pose.head_tilt = -0.16F * side;
    pose.squash = -0.04F;
    pose.arm(side) = {{42 * side, 70}, {7 * side, 79 + 3 * swings(part, 3)}};
    pose.face = {.eyes = Eyes::happy, .brows = Brows::raised};
    return pose;
}

Pose tapping_foot(Pose pose, float side, float part) {
    pose.leg(-side).toes_up += 0.4F * swings(part, 3);
    pose.face.gaze = {-0.6F * side, 0.9F};
    pose.head_tilt += 0.04F * swings(part, 3);
    return pose;
}

Pose yawning(const Pose& rest, float part) {
    Pose stretch = rest;
    stretch.bend = -0.06F;
    stretch.squash = -0.1F;
    stretch.head_tilt = -0.14F;
    stretch.left_arm = {{-42, 56}, {-41, 29}};
    stretch.right_arm = {{48, 62}, {37, 42}};
    stretch.face = {Eyes::shut, Brows::raised, Mouth::yawn, {0, -0.8F}};
    return pose_between(pose_between(rest, stretch, ramp(part, 0, 0.3F)),
                        mood_pose(ui::Mood::dozing, false), ramp(part, 0.5F, 1));
}

Pose wincing(const Pose& rest, float part) {
    Pose pose = rest;
    pose.bend = 0.17F;
    pose.squash = 0.16F;
    pose.head_tilt = 0.2F + 0.04F * swings(part, 4) * (1 - part);
    pose.trail = {0, -4 * hump(part, 0, 0.35F)};
    pose.left_arm = {{-30, 80}, {-26, 60}, HandShape::open};
    pose.right_arm = {{37, 86}, {21, 72}};
    pose.face = {Eyes::squeezed, Brows::worried, Mouth::gritted, {0.5F, 0}};
    return pose_between(rest, pose, ramp(part, 0, 0.1F) - ramp(part, 0.7F, 1));
}

/// Adds a jump, with the crouch before it and the landing after it, as `part` goes from 0 to 1.
Pose jumping(Pose pose, float height, float part) {
    const float air = hump(part, 0.2F, 0.8F);
    const float crouch = hump(part, 0, 0.24F) + hump(part, 0.76F, 1);
    pose.lift = height * air;
    pose.squash += 0.17F * crouch - 0.08F * air;
    pose.trail = {0, 2.5F * hump(part, 0.15F, 0.5F) - 4 * hump(part, 0.5F, 0.95F)};
    for (Limb* arm : {&pose.left_arm, &pose.right_arm}) {
        arm->end.y += 11 * crouch - 7 * air;
    }
    for (Limb* leg : {&pose.left_leg, &pose.right_leg}) {
        leg->end.y += 3 * air;
        leg->toes_up -= 0.6F * air;
    }
    return pose;
}

Pose hopping(const Pose& rest, float part) {
    constexpr float hops = 3;
    const float done = std::floor(part * hops);
    return jumping(rest, 11 - 2.5F * done, part * hops - done);
}

Pose clapping(Pose pose, float part) {
    const float apart = std::abs(swings(part, 3));
    pose.squash = 0.04F - 0.05F * apart;
    pose.head_tilt = 0.12F * swings(part, 1.5F);
    pose.left_arm = {{-27 - 6 * apart, 88}, {-5 - 17 * apart, 73}, HandShape::open};
    pose.right_arm = {{27 + 6 * apart, 88}, {5 + 17 * apart, 72}, HandShape::open};
    return pose;
}

Pose drumming(Pose pose, float part) {
    const float beat = swings(part, 5);
    pose.bend = 0.04F * beat;
    pose.squash = -0.08F;
    pose.head_tilt = -0.1F + 0.04F * swings(part - 0.04F, 5);
    pose.left_arm = {{-42, 82}, {-15 - 9 * beat, 70 - 3 * beat}};
    pose.right_arm = {{42, 82}, {15 - 9 * beat, 70 + 3 * beat}};
    pose.face = {Eyes::happy, Brows::raised, Mouth::yawn, {0, -0.7F}};
    return pose;
}

Pose dancing(Pose pose, float part) {
    const float sway = swings(part, 2.5F);
    const float left_kick = std::max(0.0F, sway);
    const float right_kick = std::max(0.0F, -sway);
    pose.hips = {-4 * sway, 80 - 2 * std::abs(sway)};
    pose.bend = 0.2F * sway;
    pose.head_tilt = 0.16F * swings(part - 0.06F, 2.5F);
    pose.trail = {-3 * swings(part + 0.06F, 2.5F), 0};
    pose.left_arm = {{-38, 62 - 8 * sway}, {-40, 50 - 19 * sway}, HandShape::open};
    pose.right_arm = {{38, 62 + 8 * sway}, {40, 50 + 19 * sway}, HandShape::open};
    pose.left_leg = {.joint = {-22, 84},
                     .end = Point{-15, 95} + Point{-13, -10} * left_kick,
                     .toes_up = left_kick};
    pose.right_leg = {.joint = {22, 84},
                      .end = Point{15, 95} + Point{13, -10} * right_kick,
                      .toes_up = right_kick};
    return pose;
}

/// He hops to gather himself, turns head over heels, and beats his chest.
Pose somersaulting(const Pose& rest, float part) {
    constexpr float take_off = 0.18F;
    constexpr float landing = 0.6F;
    if (part < take_off) {
        return jumping(rest, 6, part / take_off);
    }
    if (part > landing) {
        const float since = (part - landing) / (1 - landing);
        return in_and_out(rest, drumming(rest, since), since);
    }
    Pose tucked = rest;
    tucked.squash = 0.2F;
    tucked.left_arm = {{-34, 72}, {-22, 84}};
    tucked.right_arm = {{34, 72}, {22, 84}};
    const float flown = (part - take_off) / (landing - take_off);
    Pose pose = jumping(pose_between(rest, tucked, hump(flown, 0.2F, 0.8F)), 17, flown);
    pose.spin = -2 * pi * ramp(flown, 0.2F, 0.8F);
    return pose;
}

} // namespace

Pose antic_pose(const Pose& rest, const ui::Chimp& chimp) {
    const float part = saturate(chimp.antic_part);
    const float free_side = chimp.rests_left ? 1 : -1;
    switch (chimp.antic) {
    case ui::Antic::shift:
        return shifting(rest, mood_pose(chimp.mood, !chimp.rests_left), part);
    case ui::Antic::scratch_head:
        return in_and_out(rest, scratching_head(rest, free_side, part), part);
    case ui::Antic::scratch_side:
        return in_and_out(rest, scratching_side(rest, free_side, part), part);
    case ui::Antic::tap_foot:
        return in_and_out(rest, tapping_foot(rest, free_side, part), part);
    case ui::Antic::yawn:
        return yawning(rest, part);
    case ui::Antic::wince:
        return wincing(rest, part);
    case ui::Antic::hop:
        return hopping(rest, part);
    case ui::Antic::clap:
        return in_and_out(rest, clapping(rest, part), part);
    case ui::Antic::drum:
        return in_and_out(rest, drumming(rest, part), part);
    case ui::Antic::dance:
        return in_and_out(rest, dancing(rest, part), part);
    case ui::Antic::somersault:
        return somersaulting(rest, part);
    case ui::Antic::none:
        break;
    }
    return rest;
}

} // namespace chimp::draw
