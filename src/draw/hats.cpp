#include "items.hpp"

// Hats are drawn in the coordinates of the chimp's head, whose centre is (0, 0). A hat sits at
// about y = -15, and replaces his tuft of hair.

namespace chimp::draw {
namespace {

constexpr Rgba ivory = rgb(0xFFF6E4);

/// Returns the crown of a hat: the top of an oval, cut off along the curve of his head.
Shape dome(float half_width, float height) {
    return oval({0, -12}, {half_width, height}) - oval({0, 4}, {44, 19.5F});
}

Shape brow_band(float half_width, float y, float width) {
    return line(bezier({-half_width, y + 2}, {0, y - 3}, {half_width, y + 2}), width);
}

Shading lit_from_above(Rgba colour) {
    return linear({-8, -36}, lighter(colour, 0.18F), {6, -12}, darker(colour, 0.08F));
}

void draw_toadstool(const Canvas& canvas) {
    const Shape cap = grown(dome(27, 22), 1.5F);
    canvas.fill(brow_band(23, -14, 4), rgb(0xF3E3C3));
    canvas.fill(cap, lit_from_above(rgb(0xDB3B3B)));
    canvas.fill((disc({-13, -23}, 4) | disc({2, -30}, 3.4F) | disc({15, -22}, 4.4F) |
                 disc({1, -20}, 2.2F) | disc({-24, -17}, 2.2F) | disc({-10, -33}, 2.4F)) &
                    cap,
                ivory);
}

void draw_pith_helmet(const Canvas& canvas) {
    const Rgba khaki = rgb(0xE3CD95);
    canvas.fill(disc({0, -33.5F}, 2.6F), darker(khaki, 0.25F));
    canvas.fill(dome(21, 21.5F), lit_from_above(khaki));
    canvas.fill(brow_band(21, -19.5F, 4.5F) & dome(21.3F, 22), rgb(0x4F7A45));
    canvas.fill_outlined(line(bezier({-28, -11}, {0, -21}, {28, -11}), 4.6F), khaki,
                         darker(khaki, 0.25F), 0.6F);
}

void draw_straw_hat(const Canvas& canvas) {
    const Rgba straw = rgb(0xF2C860);
    const Canvas tipped = canvas.within({}, 1, -0.1F);
    tipped.fill_outlined(oval({0, -18}, {33, 5.5F}), straw, darker(straw, 0.25F), 0.6F);
    tipped.fill(rounded({-15, -33, 30, 15}, 5), lit_from_above(straw));
    tipped.fill(rounded({-15.3F, -23.5F, 30.6F, 5.5F}, 1.2F), rgb(0xD9484F));
    tipped.fill(placed(star(5, 3.8F, 2, 1.6F), {11, -22}), ivory);
    tipped.fill(disc({11, -22}, 1.7F), rgb(0xF98A1E));
}

void draw_flying_cap(const Canvas& canvas) {
    const Rgba leather = rgb(0x3F6FA8);
    canvas.fill(mirrored(taper({{20, -13}, {22.5F, 1}}, 8, 5.5F)), darker(leather, 0.15F));
    canvas.fill(dome(24, 18), lit_from_above(leather));
    canvas.fill(brow_band(22, -19, 3.4F), rgb(0x2B2A33));
    canvas.fill_outlined(mirrored(oval({7.6F, -21}, {7.2F, 6})), rgb(0xC4ECFA), rgb(0xE0A93B),
                         1.7F);
    canvas.fill(line({{-10, -21}, {-7.5F, -23.4F}}, 1.2F) |
                    line({{5.2F, -21}, {7.7F, -23.4F}}, 1.2F),
                white);
}

void draw_bobble_hat(const Canvas& canvas) {
    const Rgba wool = rgb(0xD9484F);
    canvas.fill(dome(21.5F, 20), lit_from_above(wool));
    canvas.fill(
        line({{-17, -21}, {-11, -25}, {-5.5F, -22}, {0, -26}, {5.5F, -22}, {11, -25}, {17, -21}},
             1.6F) &
            dome(21.5F, 20),
        ivory);
    canvas.fill(placed(star(9, 4.2F, 3.4F, 1.2F), {0, -33.5F}), ivory);
    canvas.fill_outlined(brow_band(19.5F, -15.5F, 7), ivory, darker(ivory, 0.15F), 0.5F);
}

void draw_nightcap(const Canvas& canvas) {
    const Rgba cloth = rgb(0x6A5BD0);
    const Rgba glow = rgb(0xF4FF8A);
    const Shape tail = taper(bezier({0, -24}, {20, -42}, {30, -21}), 19, 3);
    canvas.fill(smooth_union(dome(21, 17), tail, 3), lit_from_above(cloth));
    canvas.fill(
        placed(star(4, 3, 1, 0.3F), {-7, -24}) | placed(star(4, 2.4F, 0.8F, 0.3F), {9, -29}), glow);
    canvas.fill(brow_band(19.5F, -15.5F, 5.5F), rgb(0xE4DEFA));
    canvas.blur(disc({30.5F, -18}, 6), faded(glow, 0.6F), 7);
    canvas.fill(disc({30.5F, -18}, 3.4F), glow);
}

void draw_headdress(const Canvas& canvas) {
    const Rgba gold = rgb(0xF2B933);
    for (const float lean : {-0.95F, 0.95F, -0.48F, 0.48F, 0.0F}) {
        const Canvas feather = canvas.within({0, -10}, 1, lean);
        feather.fill(oval({0, -17}, {5, 12}),
                     linear({0, -29}, rgb(0xF2673B), {0, -19}, rgb(0x1FB39A)));
        feather.fill(line({{0, -8}, {0, -24}}, 0.7F), rgb(0x11705F));
    }
    canvas.fill_outlined(brow_band(19, -16, 6.5F), gold, darker(gold, 0.3F), 0.6F);
    canvas.fill_outlined(disc({0, -17}, 4.4F), rgb(0xD92B3A), gold, 1.2F);
}

void draw_crown(const Canvas& canvas) {
    const Rgba gold = rgb(0xFFCB2E);
    const Shape points = polygon(
        {{-14, -17}, {-18, -31}, {-8, -25}, {0, -34}, {8, -25}, {18, -31}, {14, -17}}, 1.2F);
    canvas.fill_outlined(points | disc({0, -35}, 2.6F) | mirrored(disc({18.4F, -32}, 2.4F)),
                         lit_from_above(gold), darker(gold, 0.35F), 0.7F);
    canvas.fill(disc({0, -21.5F}, 2.6F), ivory);
    canvas.fill(disc({-9, -20.5F}, 2), canvas.palette().of(Colour::red));
    canvas.fill(disc({9, -20.5F}, 2), canvas.palette().of(Colour::blue));
}

void draw_star_hat(const Canvas& canvas) {
    const Rgba cloth = rgb(0x3346A8);
    const Rgba gold = rgb(0xFFE27A);
    canvas.fill(polygon({{-15, -17}, {-3, -36}, {9, -44}, {7, -34}, {15, -17}}, 1.5F),
                lit_from_above(cloth));
    canvas.fill_outlined(line(bezier({-26, -12}, {0, -21}, {26, -12}), 5), cloth,
                         darker(cloth, 0.3F), 0.6F);
    canvas.fill(disc({-3, -25}, 4.6F) - disc({-0.6F, -26.4F}, 4), gold);
    canvas.fill(placed(star(5, 2.4F, 1.1F, 0.3F), {6, -23}) |
                    placed(star(5, 4, 1.8F, 0.5F), {10, -44}),
                gold);
}

} // namespace

void draw_hat(const Canvas& canvas, ui::Scene scene) {
    constexpr std::array<void (*)(const Canvas&), ui::scene_names.size()> hats{
        draw_toadstool, draw_pith_helmet, draw_straw_hat, draw_flying_cap, draw_bobble_hat,
        draw_nightcap,  draw_headdress,   draw_crown,     draw_star_hat};
    hats.at(static_cast<std::size_t>(scene))(canvas);
}

} // namespace chimp::draw
