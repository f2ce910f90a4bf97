#include "items.hpp"

// Each scene's keepsake is drawn round (0, 0), and is about 2 units tall.

namespace chimp::draw {
namespace {

constexpr Rgba keepsake_gold = rgb(0xFFC933);

Shading polished(Rgba colour) {
    return linear({-0.5F, -0.8F}, lighter(colour, 0.3F), {0.4F, 0.8F}, darker(colour, 0.12F));
}

void draw_solid_gold(const Canvas& canvas, Shape shape) {
    canvas.fill_outlined(std::move(shape), polished(keepsake_gold), darker(keepsake_gold, 0.45F),
                         0.05F);
}

void draw_acorn(const Canvas& upright) {
    const Canvas canvas = upright.within({}, 1, 0.25F);
    const Rgba cup = rgb(0x8A5A2C);
    draw_solid_gold(canvas,
                    smooth_union(oval({0, 0.15F}, {0.55F, 0.62F}), disc({0, 0.76F}, 0.1F), 0.2F));
    canvas.fill(line({{0, -0.6F}, {0.1F, -0.92F}}, 0.15F), darker(cup, 0.2F));
    canvas.fill(grown(oval({0, -0.15F}, {0.6F, 0.5F}) & rounded({-1, -1, 2, 0.8F}, 0), 0.08F),
                polished(cup));
    canvas.fill(line({{-0.32F, 0.1F}, {-0.26F, 0.4F}}, 0.1F), faded(white, 0.7F));
}

void draw_parrot_feather(const Canvas& upright) {
    const Canvas canvas = upright.within({}, 1, 0.5F);
    const Shape vane = (disc({0.85F, -0.2F}, 1.25F) & disc({-0.85F, -0.2F}, 1.25F)) -
                       line({{0.5F, -0.3F}, {0.14F, 0.02F}}, 0.06F) -
                       line({{-0.5F, 0}, {-0.14F, 0.3F}}, 0.06F);
    canvas.fill(vane, linear({0, -0.8F}, rgb(0xF0343C), {0, 0.1F}, rgb(0xFFC933)));
    canvas.fill(vane & disc({0, 1.1F}, 0.95F), rgb(0x2C7BE5));
    canvas.fill(taper({{0, 1}, {0, -0.8F}}, 0.1F, 0.03F), rgb(0xFFF6E4));
}

void draw_kite(const Canvas& upright) {
    const Canvas canvas = upright.within({0.1F, -0.1F}, 1, 0.4F);
    const Point top{0, -0.9F};
    const Point middle{0, -0.3F};
    const Point foot{0, 0.55F};
    canvas.fill(line(bezier(foot, {0.4F, 0.85F}, {-0.2F, 1.1F}), 0.05F), rgb(0xFFF6E4));
    canvas.fill(polygon({top, {0.6F, middle.y}, foot, {-0.6F, middle.y}}, 0.04F), rgb(0xF0343C));
    canvas.fill(polygon({top, {0.6F, middle.y}, middle}), keepsake_gold);
    canvas.fill(polygon({foot, {-0.6F, middle.y}, middle}), rgb(0x2C7BE5));
    canvas.fill(disc({0.15F, 0.82F}, 0.09F) | disc({-0.14F, 1.06F}, 0.09F), keepsake_gold);
}

void draw_pot_of_gold(const Canvas& canvas) {
    const Rgba iron = rgb(0x4A4F6E);
    for (const Point coin : {Point{0, -0.58F}, {-0.36F, -0.4F}, {0.36F, -0.4F}, {0, -0.3F}}) {
        draw_solid_gold(canvas, disc(coin, 0.26F));
    }
    canvas.fill(mirrored(line({{0.36F, 0.6F}, {0.46F, 0.82F}}, 0.18F)), darker(iron, 0.2F));
    canvas.fill(oval({0, 0.24F}, {0.74F, 0.56F}), polished(iron));
    canvas.fill(line({{-0.64F, -0.2F}, {0.64F, -0.2F}}, 0.22F), lighter(iron, 0.25F));
}

void draw_snow_globe(const Canvas& canvas) {
    canvas.fill_outlined(disc({0, -0.16F}, 0.72F), polished(rgb(0x4FA8E0)), rgb(0xE4F6FF), 0.06F);
    for (const float angle : {0.0F, pi / 3, 2 * pi / 3}) {
        canvas.within({0, -0.18F}, 1, angle)
            .fill(line({{0, -0.42F}, {0, 0.42F}}, 0.07F) |
                      line({{-0.12F, -0.38F}, {0, -0.26F}, {0.12F, -0.38F}}, 0.05F) |
                      line({{-0.12F, 0.38F}, {0, 0.26F}, {0.12F, 0.38F}}, 0.05F),
                  white);
    }
    canvas.fill(polygon({{-0.42F, 0.52F}, {0.42F, 0.52F}, {0.56F, 0.8F}, {-0.56F, 0.8F}}, 0.05F),
                rgb(0xC0444C));
}

void draw_lantern(const Canvas& canvas) {
    const Rgba brass = rgb(0xC98A34);
    canvas.fill(ring({0, -0.72F}, 0.22F, 0.07F), brass);
    canvas.fill_outlined(oval({0, 0.1F}, {0.56F, 0.66F}), polished(rgb(0xDDF26A)), brass, 0.07F);
    canvas.fill(disc({-0.18F, -0.04F}, 0.1F) | disc({0.2F, 0.14F}, 0.08F) |
                    disc({-0.04F, 0.38F}, 0.07F),
                white);
    canvas.fill(rounded({-0.38F, -0.64F, 0.76F, 0.24F}, 0.1F) |
                    rounded({-0.42F, 0.62F, 0.84F, 0.22F}, 0.08F),
                polished(brass));
}

void draw_golden_idol(const Canvas& canvas) {
    const Rgba shade = darker(keepsake_gold, 0.5F);
    draw_solid_gold(canvas, oval({0, 0.42F}, {0.44F, 0.42F}) |
                                rounded({-0.58F, 0.64F, 1.16F, 0.22F}, 0.08F));
    draw_solid_gold(canvas, disc({0, -0.34F}, 0.48F) | mirrored(disc({0.54F, -0.38F}, 0.2F)));
    canvas.fill(mirrored(disc({0.18F, -0.42F}, 0.08F)), rgb(0x12A58C));
    canvas.fill(line(bezier({-0.2F, -0.18F}, {0, -0.02F}, {0.2F, -0.18F}), 0.05F), shade);
    canvas.fill_outlined(disc({0, 0.4F}, 0.15F), rgb(0xD92B3A), shade, 0.03F);
}

void draw_bell(const Canvas& upright) {
    const Canvas canvas = upright.within({}, 1, -0.2F);
    canvas.fill(disc({0, 0.68F}, 0.17F), darker(keepsake_gold, 0.4F));
    draw_solid_gold(canvas, smooth_union(rounded({-0.44F, -0.62F, 0.88F, 1.16F}, 0.42F),
                                         line({{-0.62F, 0.5F}, {0.62F, 0.5F}}, 0.2F), 0.3F));
    canvas.fill(mirrored(polygon({{0, -0.68F}, {0.4F, -0.9F}, {0.4F, -0.52F}}, 0.04F)),
                rgb(0xD9484F));
    canvas.fill(line({{-0.24F, -0.25F}, {-0.27F, 0.2F}}, 0.09F), faded(white, 0.7F));
}

void draw_fallen_star(const Canvas& canvas) {
    draw_solid_gold(canvas, star(5, 0.85F, 0.42F, 0.1F));
}

void draw_treasure(const Canvas& canvas, ui::Scene scene) {
    constexpr std::array<void (*)(const Canvas&), ui::scene_names.size()> treasures{
        draw_acorn,   draw_parrot_feather, draw_kite, draw_pot_of_gold, draw_snow_globe,
        draw_lantern, draw_golden_idol,    draw_bell, draw_fallen_star};
    treasures.at(static_cast<std::size_t>(scene))(canvas);
}

} // namespace

void draw(const Canvas& canvas, const ui::Trophy& trophy) {
    const Palette& palette = canvas.palette();
    const Canvas local = canvas.within(trophy.centre, trophy.radius);
    local.blur(disc({}, 1.15F), faded(palette.accent, trophy.is_earned ? 0.7F : 0.45F), 0.7F);
    local.fill_outlined(disc({}, 1), lighter(palette.backdrop_dark, 0.12F),
                        trophy.is_earned ? palette.accent : palette.cream, 0.07F);
    if (trophy.kind == ui::TrophyKind::hat) {
        constexpr float hat_scale = 0.025F;
        draw_hat(local.within({0, 23 * hat_scale}, hat_scale), trophy.scene);
    } else {
        draw_treasure(local.within({}, 0.74F), trophy.scene);
    }
}

} // namespace chimp::draw
