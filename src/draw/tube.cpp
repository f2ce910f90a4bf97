#include "items.hpp"

// A tube is drawn on a canvas where it is 1 unit wide and the middle of its mouth is (0, 0).

namespace chimp::draw {

void draw(const Canvas& canvas, const ui::TubeGlass& tube) {
    const Palette& palette = canvas.palette();
    const Canvas local = canvas.within({tube.box.centre().x, tube.box.y}, tube.box.width);
    const float height = tube.box.height / tube.box.width;
    const Rect box{-0.5F, 0, 1, height};
    const Shape capsule = rounded({-0.5F, -1, 1, height + 1}, 0.5F);
    const Shape below_mouth = rounded({-1, 0, 2, height + 1}, 0);

    const float full = saturate(tube.full);
    const Rgba tint = lighter(palette.of(tube.tint), 0.3F);
    const Rgba clear = faded(rgb(0xD5F2EE), palette.high_contrast ? 1 : 0.62F);
    const Rgba glass = tube.lit ? palette.accent : between(clear, tint, full);
    const float wall = local.line_width(tube.lit ? 0.055F : 0.04F);

    const float flash = std::sin(full * pi);
    const float glow = tube.lit ? 0.3F : 0.3F * full + 0.4F * flash;
    local.blur(outline(capsule, 0.16F) & below_mouth, faded(glass, glow), 0.3F);
    local.fill(capsule & below_mouth,
               vertical(box, faded(glass, 0.07F + 0.1F * full), faded(glass, 0.24F + 0.1F * full)));
    local.fill(line({{-0.38F, 0.25F}, {-0.38F, height - 0.6F}}, 0.05F), faded(white, 0.13F));

    // A finished tube gets a stopper, so that it differs from the others by more than colour.
    const Shape lips = mirrored(line({{0.5F - wall / 2, 0}, {0.515F, -0.03F}}, wall * 1.5F));
    local.fill((border(capsule, wall) & below_mouth) | lips, glass);
    local.fill(line({{-0.47F * full, -0.02F}, {0.47F * full, -0.02F}}, 0.15F),
               faded(tint, full * 4));
}

} // namespace chimp::draw
