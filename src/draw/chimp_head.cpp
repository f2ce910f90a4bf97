#include "chimp_head.hpp"

#include "items.hpp"

namespace chimp::draw {
namespace {

constexpr Point right_eye{8, -2};
constexpr Rgba eye_black = rgb(0x2A1C16);
constexpr Rgba mouth_red = rgb(0x6E2226);
constexpr Rgba tongue_pink = rgb(0xF4837D);

/// Draws an ear that is centred on (0, 0). `side` is 1 for the right one and -1 for the left.
void draw_ear(const Canvas& canvas, float side) {
    canvas.fill(disc({}, 9), chimp_fur);
    canvas.fill(oval({0.6F * side, 0.2F}, {5.6F, 6}), chimp_dark_skin);
    canvas.fill(oval({1.7F * side, 0.7F}, {3.5F, 4.2F}),
                between(chimp_skin, chimp_dark_skin, 0.4F));
}

Shape tuft_of_hair(Point trail) {
    const auto lock = [trail](Point root, Point bend, Point tip, float width) {
        return taper(bezier(root, bend + trail * 0.4F, tip + trail), width, 0.9F);
    };
    return lock({-1.5F, -20}, {-2.5F, -26}, {2, -28.3F}, 5) |
           lock({2, -20}, {3.5F, -24.5F}, {7.5F, -25}, 4.4F) |
           lock({-4, -20}, {-5, -23}, {-7.5F, -24}, 3.6F);
}

void draw_bare_face(const Canvas& canvas) {
    const Shape brows = mirrored(oval({7.8F, -3.4F}, {10, 10.8F}));
    canvas.fill(smooth_union(brows, oval({0, 9.6F}, {17, 10.6F}), 1.5F),
                linear({0, -14}, lighter(chimp_skin, 0.18F), {0, 24},
                       between(chimp_skin, chimp_dark_skin, 0.2F)));
    canvas.blur(mirrored(oval({12.6F, 6}, {3.3F, 2.5F})), faded(tongue_pink, 0.5F), 2);
}

void draw_open_eye(const Canvas& canvas, Point gaze) {
    const Shape socket = oval({}, {4.5F, 5.1F});
    const Point pupil{gaze.x * 1.5F, gaze.y * 1.6F + 0.1F};
    canvas.fill(socket, white);
    canvas.fill(oval(pupil, {3.3F, 3.8F}) & grown(socket, 0.2F), eye_black);
    canvas.fill(disc(pupil + Point{1.1F, -1.4F}, 1.2F) | disc(pupil + Point{-1.1F, 1.6F}, 0.55F),
                white);
}

void draw_eye(const Canvas& canvas, const Face& face, float side) {
    switch (face.eyes) {
    case Eyes::open:
        draw_open_eye(canvas, face.gaze);
        break;
    case Eyes::happy:
        canvas.fill(line(bezier({-3.6F, 1.6F}, {0, -4.6F}, {3.6F, 1.6F}), 1.9F), eye_black);
        break;
    case Eyes::shut:
        canvas.fill(line(bezier({-3.7F, 0.6F}, {0, 3.8F}, {3.7F, 0.6F}), 1.5F), eye_black);
        break;
    case Eyes::squeezed:
        canvas.fill(line({{3 * side, -2.6F}, {-3 * side, 0.6F}, {3.4F * side, 2.6F}}, 1.8F),
                    eye_black);
        break;
    }
}

Shape eyebrows(Brows brows) {
    constexpr float width = 1.3F;
    const auto arched = [](float side, float y) {
        return line(bezier({5 * side, y}, {8.2F * side, y - 2}, {11.4F * side, y + 0.3F}), width);
    };
    switch (brows) {
    case Brows::raised:
        return arched(-1, -9.8F) | arched(1, -10.4F);
    case Brows::puzzled:
        return line({{-4.6F, -8.4F}, {-11.4F, -9}}, width) | arched(1, -10.2F);
    case Brows::worried:
        return mirrored(line(bezier({4.2F, -11.2F}, {7.5F, -9.2F}, {12, -8.4F}), width));
    case Brows::easy:
        break;
    }
    return arched(-1, -8.9F) | arched(1, -9.6F);
}

void draw_open_smile(const Canvas& canvas, float half_width, float depth) {
    const Shape lips = oval({0, 8.6F}, {half_width, depth}) - disc({0, -30}, 39.6F);
    canvas.fill(grown(lips, 0.4F), mouth_red);
    canvas.fill(oval({0, 8.6F + depth}, {half_width * 0.58F, depth * 0.46F}) & grown(lips, -0.3F),
                tongue_pink);
}

void draw_round_mouth(const Canvas& canvas, Point radii) {
    canvas.fill(oval({0, 13.2F}, radii), mouth_red);
    canvas.fill(oval({0, 13.2F + 0.56F * radii.y}, {0.58F * radii.x, 0.32F * radii.y}),
                tongue_pink);
}

void draw_gritted_teeth(const Canvas& canvas) {
    const Canvas askew = canvas.within({0, 12.8F}, 1, 0.12F);
    askew.fill_outlined(rounded({-8, -3.1F, 16, 6.2F}, 3), white, mouth_red, 1.1F);
    askew.fill(mirrored(line({{2.4F, -2.4F}, {2.4F, 2.4F}}, 0.6F)), mouth_red);
}

void draw_mouth(const Canvas& canvas, Mouth mouth) {
    constexpr float width = 1.4F;
    switch (mouth) {
    case Mouth::smile:
        canvas.fill(line(bezier({-6.4F, 11.2F}, {1, 17.2F}, {7.6F, 9.8F}), width) |
                        line({{6.6F, 9}, {8.8F, 10.2F}}, 1),
                    mouth_red);
        break;
    case Mouth::pursed:
        canvas.fill(line(bezier({-3, 13}, {1.5F, 13.6F}, {5.5F, 11.2F}), width), mouth_red);
        break;
    case Mouth::grin:
        draw_open_smile(canvas.within({}, 1, -0.05F), 7.2F, 6.8F);
        break;
    case Mouth::laugh:
        draw_open_smile(canvas, 8.6F, 9);
        break;
    case Mouth::round:
        draw_round_mouth(canvas, {2.9F, 3.2F});
        break;
    case Mouth::yawn:
        draw_round_mouth(canvas, {4.8F, 5.6F});
        break;
    case Mouth::slack:
        canvas.fill(oval({1.5F, 13}, {2, 1.5F}), mouth_red);
        break;
    case Mouth::gritted:
        draw_gritted_teeth(canvas);
        break;
    }
}

} // namespace

// Nearer parts move further with his gaze, and this parallax makes the head seem to turn.
void draw_head(const Canvas& canvas, const Face& face, Point trail, std::optional<ui::Scene> hat) {
    const Point gaze = face.gaze;
    const Point ears = Point{-1.4F * gaze.x, -1.2F * gaze.y} + trail * 0.4F;
    draw_ear(canvas.within(ears + Point{-25, 1}), -1);
    draw_ear(canvas.within(ears + Point{25, -0.2F}, 1.03F), 1);

    const Shading coat =
        linear({0, -24}, lighter(chimp_fur, 0.07F), {0, 22}, darker(chimp_fur, 0.05F));
    if (!hat) {
        canvas.fill(tuft_of_hair(trail), coat);
    }
    canvas.fill(oval({}, {23.5F, 21.5F}), coat);
    draw_bare_face(canvas.within({gaze.x * 2.6F, gaze.y * 0.9F}));

    const Canvas features = canvas.within({gaze.x * 3.8F, gaze.y * 1.7F});
    draw_eye(features.within({-right_eye.x, right_eye.y}), face, -1);
    draw_eye(features.within(right_eye), face, 1);
    features.fill(eyebrows(face.brows), chimp_fur);
    features.fill(mirrored(placed(oval({}, {1.15F, 0.85F}), {1.9F, 5.6F}, 1, -0.5F)), chimp_fur);
    draw_mouth(features, face.mouth);
    if (hat) {
        // A hat can lift off his head, but must not sink over his eyes.
        draw_hat(canvas.within({0, std::min(trail.y, 0.0F)}, 1, 0.03F * trail.x), *hat);
    }
}

void draw_portrait(const Canvas& canvas, float size) {
    const Canvas local = canvas.within({size / 2, size / 2}, size / 78);
    const Shape plate = square({}, 37, 16);
    local.fill(plate, vertical(plate.bounds, rgb(0x3FB884), rgb(0x1F6B58)));
    draw_head(local.within({0, 3}, 1.04F), {.brows = Brows::raised, .mouth = Mouth::grin}, {},
              std::nullopt);
}

} // namespace chimp::draw
