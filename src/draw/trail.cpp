#include "items.hpp"
#include "text.hpp"

// This file draws the map: a rope bridge, a stone for each level, and the scenes' thumbnails.

namespace chimp::draw {
namespace {

using ui::StoneKind;

constexpr Rgba wood = rgb(0xB98549);
constexpr Rgba dark_wood = rgb(0x4A2F1B);
constexpr Rgba rope = rgb(0xEBD3A0);
constexpr int max_planks = 40; ///< This limit applies between each pair of stones.

/// The part of a Catmull-Rom spline that joins two neighbouring points.
struct SplineSegment {
    Point before;
    Point from;
    Point to;
    Point after;

    Point at(float t) const {
        const Point leaving = from + (to - before) * (1.0F / 6);
        const Point arriving = to - (after - from) * (1.0F / 6);
        return between(bezier_point(from, leaving, arriving, t),
                       bezier_point(leaving, arriving, to, t), t);
    }

    float angle_at(float t) const {
        const Point way = at(t + 0.01F) - at(t - 0.01F);
        return std::atan2(way.y, way.x);
    }

    /// Returns a parallel curve, `aside` to the right of the direction of travel.
    Points parallel(float aside) const {
        return sampled(10,
                       [&](float t) { return at(t) + unit_vector(angle_at(t) + pi / 2) * aside; });
    }
};

std::vector<SplineSegment> spline_through(const Points& points) {
    std::vector<SplineSegment> segments;
    for (std::size_t end = 1; end < points.size(); ++end) {
        segments.push_back({points[std::max<std::size_t>(end, 2) - 2], points[end - 1], points[end],
                            points[std::min(end + 1, points.size() - 1)]});
    }
    return segments;
}

void draw_planks(const Canvas& canvas, const SplineSegment& segment, float width) {
    const float wanted = length(segment.to - segment.from) / (0.46F * width);
    const int count = static_cast<int>(saturate(wanted / max_planks) * max_planks);
    for (int i = 0; i < count; ++i) {
        const float t = (static_cast<float>(i) + 0.5F) / static_cast<float>(count);
        const float wobble = std::sin(2.4F * static_cast<float>(i) + segment.from.x / width);
        const Shape plank = placed(rounded(ui::centred({}, {0.38F, 1.12F + 0.06F * wobble}), 0.07F),
                                   segment.at(t), width, segment.angle_at(t) + 0.05F * wobble);
        canvas.fill(placed(plank, {0, 0.13F * width}), dark_wood);
        canvas.fill(plank, lighter(wood, 0.07F + 0.07F * wobble));
    }
}

struct StoneColours {
    Rgba face;
    Rgba number;
};

StoneColours colours_of(const Palette& palette, StoneKind kind) {
    switch (kind) {
    case StoneKind::locked:
        return {lighter(palette.button, 0.1F), faded(palette.cream, 0.7F)};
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

} // namespace

void draw(const Canvas& canvas, const ui::Trail& trail) {
    for (const SplineSegment& segment : spline_through(trail.points)) {
        draw_planks(canvas, segment, trail.width);
        for (const float side : {-0.38F, 0.38F}) {
            const Shape cord = line(segment.parallel(side * trail.width), 0.1F * trail.width);
            canvas.fill(placed(cord, {0, 0.05F * trail.width}), faded(dark_wood, 0.7F));
            canvas.fill(cord, rope);
        }
    }
}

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
               faded(palette.cream, stone.kind == StoneKind::locked ? 0.3F : 1));
    draw_caption(local, stone.number, 0.76F, ui::centred({0, -0.02F}, {1.6F, 1}), colours.number);
    draw_stone_badge(local.within({0.7F, 0.7F}, 0.44F), stone.kind);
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
