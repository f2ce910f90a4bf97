#include "chimp_head.hpp"
#include "items.hpp"

namespace chimp::draw {
namespace {

constexpr float box_side = 100;
constexpr Point centre_of_spin{0, 58};

constexpr Rgba dark_fur = rgb(0x683D20);
constexpr Rgba shaded_fur = between(chimp_fur, dark_fur, 0.75F);
constexpr Rgba fur_edge = rgb(0x55301A);
constexpr Rgba skin_edge = rgb(0xB97F4F);

/// Returns a hand with its wrist to the left of (0, 0) and its thumb at the top.
Shape hand_outline(HandShape shape) {
    const Shape palm = oval({0.6F, 0}, {5.4F, 5});
    if (shape == HandShape::pointing) {
        const Shape finger = line({{1, -3.1F}, {11, -2.8F}}, 3.7F);
        const Shape knuckles = disc({5.2F, 0.5F}, 1.9F) | disc({4, 3.2F}, 1.9F);
        return palm | finger | knuckles | line({{-1.5F, -3}, {0.4F, -6.6F}}, 3.4F);
    }
    Shape hand =
        palm | line({{}, unit_vector(-1.35F) * (shape == HandShape::open ? 6 : 4.4F)}, 3.4F);
    for (const float angle : {-0.5F, 0.1F, 0.7F}) {
        hand = std::move(hand) |
               line({{}, unit_vector(angle) * (shape == HandShape::open ? 7 : 5)}, 3.5F);
    }
    return hand;
}

/// The limb's edge fades out towards its root, so that it joins the body without a seam.
void draw_limb(const Canvas& canvas, Point root, const Limb& limb, float first_width,
               float last_width) {
    const Shape shape = taper(bezier(root, limb.joint, limb.end), first_width, last_width);
    canvas.fill(grown(shape, 0.55F), radial(root, {13, 13}, faded(fur_edge, 0), fur_edge, 0.45F));
    canvas.fill(shape, radial(root, {17, 17}, shaded_fur, chimp_fur, 0.2F));
}

/// `side` is 1 for the right of the picture and -1 for the left.
void draw_hand(const Canvas& canvas, const Limb& arm, float side) {
    const Point aim = arm.end - arm.joint;
    canvas.within(arm.end, 1, std::atan2(aim.y, aim.x))
        .fill_outlined(stretched(hand_outline(arm.hand), {1, side}), chimp_skin, skin_edge, 0.55F);
}

void draw_foot(const Canvas& canvas, const Limb& leg, float side) {
    const Shape toes = line({{3, -1.6F}, {7.6F, -2.2F}}, 3.7F) | line({{3, 1}, {8, 0.5F}}, 3.5F) |
                       line({{3, 2}, {6.4F, 2.9F}}, 3.1F) | line({{0, -2}, {2.2F, -5}}, 3.7F);
    const Canvas local = canvas.within(leg.end, 1, -leg.toes_up * side);
    local.fill_outlined(stretched(oval({0.4F, 0}, {7, 4.5F}) | toes, {side, 1}), chimp_skin,
                        skin_edge, 0.55F);
    // The sole comes into view as the toes rise.
    local.fill(oval({0.2F * side, 0.3F}, {4, 2.3F}), faded(chimp_dark_skin, leg.toes_up - 0.4F));
}

void draw_body(const Canvas& canvas, const Pose& pose) {
    const Canvas local = canvas.within(pose.hips, 1, pose.bend);
    const float wide = 1 + 0.8F * pose.squash;
    const float tall = 1 - pose.squash;
    const Shape belly = oval({0, 12 - 15.5F * tall}, {18.5F * wide, 15.5F * tall});
    const Shape chest = oval({0, 12 - 28 * tall}, {13, 11});
    local.fill(smooth_union(belly, chest, 4),
               linear({0, -20}, shaded_fur, {0, 2}, darker(chimp_fur, 0.1F)));

    draw_limb(canvas, pose.hips + Point{-10, 4}, pose.left_leg, 13, 8.5F);
    draw_limb(canvas, pose.hips + Point{10, 4}, pose.right_leg, 13, 8.5F);

    const Canvas tummy = local.within({0, 12 - 15.5F * tall});
    tummy.fill(oval({}, {11 * wide, 12.5F * tall}),
               linear({0, -14}, rgb(0xBF8654), {0, 4}, rgb(0xE3B07E)));
    tummy.fill(line(bezier({-1.1F, 5}, {0, 6.4F}, {1.1F, 5}), 0.8F), skin_edge);

    draw_foot(canvas, pose.left_leg, -1);
    draw_foot(canvas, pose.right_leg, 1);
}

void draw_snores(const Canvas& canvas) {
    const Shape letter = line({{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}, 0.6F);
    const Shape snores =
        placed(letter, {-30, 27}, 2.2F, -0.2F) | placed(letter, {-38, 17}, 3.2F, -0.3F);
    canvas.fill_outlined(grown(snores, 0.6F), white, fur_edge, 0.6F);
}

} // namespace

void draw(const Canvas& canvas, const ui::Chimp& chimp) {
    const float scale = std::min(chimp.box.width, chimp.box.height) / box_side;
    const Point origin{chimp.box.centre().x, chimp.box.bottom() - box_side * scale};
    const Pose pose =
        pose_of(chimp, chimp.points_at ? std::optional((*chimp.points_at - origin) * (1 / scale))
                                       : std::nullopt);

    const Canvas ground = canvas.within(origin, scale);
    if (chimp.stride == 0) {
        ground.blur(oval({0, 98}, {30 - 0.7F * pose.lift, 3.4F}),
                    faded(black, 0.28F - 0.01F * pose.lift), 4);
    }
    const Canvas local = ground.within(centre_of_spin - Point{0, pose.lift}, 1, pose.spin)
                             .within(centre_of_spin * -1);
    draw_body(local, pose);
    draw_limb(local, pose.shoulder(-1), pose.left_arm, 9.5F, 7.4F);
    draw_limb(local, pose.shoulder(1), pose.right_arm, 9.5F, 7.4F);
    draw_head(local.within(pose.head(), 1, pose.head_tilt), pose.face, pose.trail, chimp.hat);
    draw_hand(local, pose.left_arm, -1);
    draw_hand(local, pose.right_arm, 1);
    if (chimp.mood == ui::Mood::dozing) {
        draw_snores(ground);
    }
}

} // namespace chimp::draw
