#include "items.hpp"
#include "text.hpp"

// This file draws the map: a stone for each level, and the scenes' thumbnails.

namespace chimp::draw {
namespace {

using ui::StoneKind;

struct StoneColours {
    Rgba face;
    Rgba number;
};

StoneColours colours_of(const Palette& palette, StoneKind kind) {
    switch (kind) {
    case StoneKind::locked:
        return {lighter(palette.button, 0.1F), faded(palette.cream, 0.8F)};
    case StoneKind::open:
        return {palette.cream, palette.ink};
    case StoneKind::broken:
        return {palette.bad, palette.ink};
    case StoneKind::solved:
    case StoneKind::at_par:
        break;
    }
    return {palette.high_contrast ? rgb(0x08703C) : rgb(0x1F9D63), white};
}

/// Draws a tick, banana or cross in a disc of radius 1, if the level is solved or broken.
void draw_stone_badge(const Canvas& canvas, StoneKind kind) {
    if (kind == StoneKind::open || kind == StoneKind::locked) {
        return;
    }
    const Palette& palette = canvas.palette();
    canvas.fill_outlined(disc({}, 1), palette.backdrop_dark, palette.cream, 0.1F);
    if (kind == StoneKind::at_par) {
        draw(canvas, ui::Banana{{}, 1.4F});
    } else {
        draw_icon(canvas, kind == StoneKind::solved ? ui::Icon::tick : ui::Icon::cross, {}, 1.1F,
                  palette.cream);
    }
}

/// Draws a tag that is 1 unit high, with a banana and the price on it.
void draw_price(const Canvas& canvas, int price) {
    const Palette& palette = canvas.palette();
    canvas.fill_outlined(rounded({-0.95F, -0.5F, 1.9F, 1}, 0.5F), palette.backdrop_dark,
                         palette.accent, 0.07F);
    draw(canvas, ui::Banana{{-0.38F, 0}, 0.78F});
    draw_caption(canvas, std::to_string(price), 0.78F, ui::centred({0.38F, 0}, {0.9F, 1}),
                 palette.cream);
}

} // namespace

void draw(const Canvas& canvas, const ui::Stone& stone) {
    const Palette& palette = canvas.palette();
    const Canvas local = canvas.within(stone.centre, stone.radius);
    const StoneColours colours = colours_of(palette, stone.kind);
    const Shape top = oval({0, -0.04F}, {1, 0.88F});
    const Shape whole = top | oval({0, 0.16F}, {1, 0.88F});
    local.blur(oval({0, 0.36F}, {1, 0.84F}), faded(black, 0.3F), 0.35F);
    if (stone.lit) {
        local.blur(grown(whole, 0.2F), faded(palette.accent, 0.8F), 0.5F);
        local.fill(grown(whole, 0.1F), palette.accent);
    }
    local.fill(whole,
               stone.kind == StoneKind::locked ? darker(colours.face, 0.35F) : rgb(0xB99A66));
    local.fill(top, vertical(top.bounds, lighter(colours.face, 0.12F), colours.face));
    // The rim keeps the stone visible against scenery of the same colour.
    local.fill(border(top, std::max(0.08F, local.pixel())),
               faded(palette.cream, stone.kind == StoneKind::locked ? 0.45F : 1));
    draw_caption(local, stone.number, 0.76F, ui::centred({0, -0.02F}, {1.6F, 1}), colours.number);
    draw_stone_badge(local.within({0.7F, 0.7F}, 0.44F), stone.kind);
    if (stone.price > 0) {
        draw_price(local.within({0, 0.86F}, 0.74F), stone.price);
    }
}

void draw(const Canvas& canvas, const ui::ScenePicture& picture) {
    const Palette& palette = canvas.palette();
    const Rect box = canvas.snapped(picture.box);
    const float corner = std::min(box.height * 0.18F, 6 + box.height * 0.05F);
    const Shape shape = rounded(box, corner);
    canvas.fill(grown(shape, corner * (picture.framed ? 0.4F : 0.2F)),
                picture.framed ? palette.accent : palette.backdrop_dark);
    canvas.fill_with_scene(box, corner, picture.scene);
    if (picture.dimmed) {
        canvas.fill(shape, faded(palette.backdrop_dark, 0.6F));
    }
}

} // namespace chimp::draw
