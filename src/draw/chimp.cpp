#include "items.hpp"

// The chimp is measured in hundredths of his bounding box. The middle of its top edge is (0, 0),
// and he sits at y = 100.

namespace chimp::draw {
namespace {

using ui::Mood;

constexpr float box_side = 100;
constexpr float hop_height = 7;
constexpr Point head_centre{0, 37};
constexpr Point right_eye{8, -2}; ///< This is relative to the centre of his head.
constexpr Point right_shoulder{11.5F, 63};

constexpr Rgba fur = rgb(0x82502C);
constexpr Rgba dark_fur = rgb(0x683D20);
constexpr Rgba skin = rgb(0xF8D5A8);
constexpr Rgba dark_skin = rgb(0xE5AD7C);
constexpr Rgba shaded_fur = between(fur, dark_fur, 0.75F); ///< The fur under his chin.
constexpr Rgba eye_black = rgb(0x2A1C16);
constexpr Rgba mouth_red = rgb(0x6E2226);
constexpr Rgba tongue_pink = rgb(0xF4837D);

void draw_ears(const Canvas& canvas) {
    canvas.fill(mirrored(disc({25, 0.5F}, 9)), fur);
    canvas.fill(mirrored(oval({25.6F, 0.7F}, {5.6F, 6})), dark_skin);
    canvas.fill(mirrored(oval({26.7F, 1.2F}, {3.5F, 4.2F})), between(skin, dark_skin, 0.4F));
}

void draw_skull(const Canvas& canvas, bool shows_tuft) {
    const Shape tuft = taper(bezier({-1.5F, -20}, {-2.5F, -26}, {2, -28.3F}), 5, 0.9F) |
                       taper(bezier({2, -20}, {3.5F, -24.5F}, {7.5F, -25}), 4.4F, 0.9F) |
                       taper(bezier({-4, -20}, {-5, -23}, {-7.5F, -24}), 3.6F, 0.9F);
    const Shading coat = linear({0, -24}, lighter(fur, 0.07F), {0, 22}, darker(fur, 0.05F));

    if (shows_tuft) {
        canvas.fill(tuft, coat);
    }
    canvas.fill(oval({}, {23.5F, 21.5F}), coat);
}

void draw_face(const Canvas& canvas) {
    const Shape brows = mirrored(oval({7.8F, -3.4F}, {10, 10.8F}));
    canvas.fill(smooth_union(brows, oval({0, 9.6F}, {17, 10.6F}), 1.5F),
                linear({0, -14}, lighter(skin, 0.18F), {0, 24}, between(skin, dark_skin, 0.2F)));
    canvas.blur(mirrored(oval({12.6F, 6}, {3.3F, 2.5F})), faded(tongue_pink, 0.5F), 2);
}

void draw_eye(const Canvas& canvas, Mood mood, Point gaze, bool blinking) {
    if (mood == Mood::cheering) {
        canvas.fill(line(bezier({-3.6F, 1.6F}, {0, -4.6F}, {3.6F, 1.6F}), 1.9F), eye_black);
        return;
    }
    if (blinking) {
        canvas.fill(line(bezier({-3.7F, 0.6F}, {0, 3.8F}, {3.7F, 0.6F}), 1.5F), eye_black);
        return;
    }
    const Shape socket = oval({}, {4.5F, 5.1F});
    const Point pupil{gaze.x * 1.5F, gaze.y * 1.6F + 0.1F};
    canvas.fill(socket, white);
    canvas.fill(oval(pupil, {3.3F, 3.8F}) & grown(socket, 0.2F), eye_black);
    canvas.fill(disc(pupil + Point{1.1F, -1.4F}, 1.2F) | disc(pupil + Point{-1.1F, 1.6F}, 0.55F),
                white);
}

/// Returns the right eyebrow, from its inner end to its outer end.
Points brow_of(Mood mood) {
    if (mood == Mood::worried) {
        return bezier({4.2F, -11.2F}, {7.5F, -9.2F}, {12, -8.4F});
    }
    const float y = mood == Mood::calm || mood == Mood::cheering ? -9.2F : -10;
    return bezier({5, y}, {8.2F, y - 2}, {11.4F, y + 0.3F});
}

void draw_brows(const Canvas& canvas, Mood mood) {
    constexpr float width = 1.3F;
    const Shape brow = line(brow_of(mood), width);
    const Shape lowered = line({{-4.6F, -8.4F}, {-11.4F, -9}}, width);
    canvas.fill(mood == Mood::thinking ? brow | lowered : mirrored(brow), fur);
}

void draw_open_smile(const Canvas& canvas, float half_width, float depth) {
    const Shape lips = oval({0, 8.6F}, {half_width, depth}) - disc({0, -30}, 39.6F);
    canvas.fill(grown(lips, 0.4F), mouth_red);
    canvas.fill(oval({0, 8.6F + depth}, {half_width * 0.58F, depth * 0.46F}) & grown(lips, -0.3F),
                tongue_pink);
}

void draw_mouth(const Canvas& canvas, Mood mood) {
    constexpr float width = 1.4F;
    switch (mood) {
    case Mood::calm:
        canvas.fill(line(bezier({-7, 10.4F}, {0, 17.4F}, {7, 10.4F}), width), mouth_red);
        break;
    case Mood::thinking:
        canvas.fill(line(bezier({-3, 13}, {1.5F, 13.6F}, {5.5F, 11.2F}), width), mouth_red);
        break;
    case Mood::pleased:
        draw_open_smile(canvas, 7.2F, 6.8F);
        break;
    case Mood::worried:
        canvas.fill(oval({0, 13.2F}, {2.9F, 3.2F}), mouth_red);
        canvas.fill(oval({0, 15}, {1.7F, 1}), tongue_pink);
        break;
    case Mood::cheering:
        draw_open_smile(canvas, 8.6F, 9);
        break;
    }
}

Point clamped_gaze(Point gaze) {
    return {saturate((gaze.x + 1) / 2) * 2 - 1, saturate((gaze.y + 1) / 2) * 2 - 1};
}

/// Draws the head centred on (0, 0). With ears and tuft it reaches 34 to each side, 29 up and 22
/// down. Nearer parts move further with his gaze, and this parallax makes the head seem to turn.
void draw_head(const Canvas& canvas, const ui::Chimp& chimp) {
    const Mood mood = chimp.mood;
    const Point gaze = clamped_gaze(chimp.gaze);
    draw_ears(canvas.within(gaze * -0.7F));
    draw_skull(canvas, !chimp.hat);
    draw_face(canvas.within({gaze.x * 1.3F, gaze.y * 0.6F}));

    const Canvas features = canvas.within({gaze.x * 2, gaze.y * 1.1F});
    draw_eye(features.within({-right_eye.x, right_eye.y}), mood, gaze, chimp.blinking);
    draw_eye(features.within(right_eye), mood, gaze, chimp.blinking);
    draw_brows(features, mood);
    features.fill(mirrored(placed(oval({}, {1.15F, 0.85F}), {1.9F, 5.6F}, 1, -0.5F)), fur);
    draw_mouth(features, mood);
    if (chimp.hat) {
        draw_hat(canvas, *chimp.hat);
    }
}

enum class HandShape : std::uint8_t { closed, open, pointing };

/// The pose of a right arm, which is mirrored for the left. The hand points away from the elbow.
struct ArmPose {
    Point elbow;
    Point hand;
    HandShape shape = HandShape::closed;
};

struct Posture {
    ArmPose left;
    ArmPose right;
    float head_tilt = 0;
};

constexpr ArmPose resting{{32, 71}, {21, 83}};
constexpr ArmPose on_tummy{{35, 77}, {13, 79}};
constexpr ArmPose on_chin{{36, 84}, {12, 60}};
constexpr ArmPose on_cheek{{33, 76}, {20.5F, 53}};
constexpr ArmPose waving{{36, 70}, {40, 53}, HandShape::open};

Posture posture_of(Mood mood, float hop) {
    const ArmPose raised{{39, 60}, {42, between(36, 29, hop)}, HandShape::open};
    switch (mood) {
    case Mood::thinking:
        return {on_tummy, on_chin, -0.1F};
    case Mood::pleased:
        return {resting, waving, -0.07F};
    case Mood::worried:
        return {on_cheek, on_cheek, 0.05F};
    case Mood::cheering:
        return {raised, raised};
    case Mood::calm:
        break;
    }
    return {resting, resting};
}

/// Returns a pose whose finger points at the target, with the hand clear of his body and head.
ArmPose reaching_for(Point target) {
    const Point offset = target - right_shoulder;
    const float angle = std::max(-0.25F, std::min(std::atan2(offset.y, offset.x), 0.85F));
    const Point hand = right_shoulder + unit_vector(angle) * 26.5F;
    const Point aim = unit_vector(std::atan2(target.y - hand.y, target.x - hand.x));
    return {hand - aim * 16 + Point{0, 2}, hand, HandShape::pointing};
}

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

/// `side` is 1 for the right of the picture and -1 for the left.
void draw_arm(const Canvas& canvas, ArmPose arm, float side) {
    const auto on_side = [side](Point point) { return Point{point.x * side, point.y}; };
    const Shape limb =
        taper(bezier(on_side(right_shoulder), on_side(arm.elbow), on_side(arm.hand)), 9.5F, 7.6F);
    canvas.fill(limb, radial(on_side({6, 61}), {15, 15}, shaded_fur, fur, 0.2F));

    const Point aim = on_side(arm.hand - arm.elbow);
    const Shape hand = stretched(hand_outline(arm.shape), {1, side});
    canvas.within(on_side(arm.hand), 1, std::atan2(aim.y, aim.x))
        .fill_outlined(hand, skin, dark_skin, 0.55F);
}

void draw_body(const Canvas& canvas, float hop) {
    const Shape torso = smooth_union(oval({0, 80}, {17.5F, 17.5F}), oval({0, 66}, {13.5F, 11}), 4);
    canvas.fill(torso, linear({0, 62}, shaded_fur, {0, 84}, darker(fur, 0.08F)));
    canvas.fill(oval({0, 80}, {11, 13}), linear({0, 64}, dark_skin, {0, 78}, skin));
    canvas.fill(line(bezier({-1.1F, 85}, {0, 86.4F}, {1.1F, 85}), 0.8F), dark_skin);

    canvas.fill(mirrored(taper({{12, 89}, {17, 92}}, 13, 11)), fur);
    const Shape toes = disc({5.8F, -2.5F}, 2.2F) | disc({7.4F, 0.3F}, 2.1F);
    const Shape foot = placed(oval({}, {8, 4.4F}) | toes, {15, 95.4F}, 1, 0.5F * hop - 0.08F);
    canvas.fill_outlined(mirrored(foot), skin, dark_skin, 0.55F);
}

} // namespace

void draw(const Canvas& canvas, const ui::Chimp& chimp) {
    const float scale = std::min(chimp.box.width, chimp.box.height) / box_side;
    const Point origin{chimp.box.centre().x, chimp.box.bottom() - box_side * scale};
    const float hop = saturate(chimp.hop);
    const Canvas seated = canvas.within(origin, scale);
    const Canvas local = seated.within({0, -hop_height * hop});

    Posture posture = posture_of(chimp.mood, hop);
    if (chimp.points_at) {
        const Point target = (*chimp.points_at - origin) * (1 / scale);
        (target.x < 0 ? posture.left : posture.right) =
            reaching_for({std::abs(target.x), target.y});
    }

    seated.blur(oval({0, 98}, {27 - 6 * hop, 3.4F}), faded(black, 0.28F - 0.1F * hop), 4);
    draw_body(local, hop);
    draw_head(local.within(head_centre, 1, posture.head_tilt), chimp);
    draw_arm(local, posture.left, -1);
    draw_arm(local, posture.right, 1);
}

void draw_portrait(const Canvas& canvas, float size) {
    const Canvas local = canvas.within({size / 2, size / 2}, size / 78);
    const Shape plate = square({}, 37, 16);
    local.fill(plate, vertical(plate.bounds, rgb(0x3FB884), rgb(0x1F6B58)));
    draw_head(local.within({0, 3}, 1.04F), {.mood = Mood::pleased});
}

} // namespace chimp::draw
