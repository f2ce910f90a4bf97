#include "items.hpp"
#include "marks.hpp"

// A marker is drawn on a canvas where its centre is (0, 0) and a cell is 1 unit wide.

namespace chimp::draw {
namespace {

using ui::HighlightKind;
using ui::Marker;
using ui::MarkerKind;

constexpr float marker_outline = 0.018F;
constexpr float badge_radius = 0.2F;

float angle_of(Direction way) {
    return std::atan2(static_cast<float>(dy(way)), static_cast<float>(dx(way)));
}

/// Draws a white rim and a shadow, which make a shape stand out from whatever lies beneath it.
void draw_backing(const Canvas& canvas, const Shape& shape) {
    const Shape rim = grown(shape, std::max(0.028F, canvas.pixel()));
    canvas.blur(placed(rim, {0, 0.02F}), faded(black, 0.32F), 0.08F);
    canvas.fill(rim, white);
}

void draw_solid(const Canvas& canvas, Shape shape, Rgba colour) {
    canvas.fill_outlined(std::move(shape), colour, canvas.palette().edge_of(colour),
                         canvas.line_width(std::max(marker_outline, 1.25F * canvas.pixel())));
}

/// Marks a cell where a ball can stop. On a ring it is wider and redraws the symbols that it hides.
void draw_stop(const Canvas& canvas, const Marker& marker) {
    const Palette& palette = canvas.palette();
    const Rgba colour = palette.of(marker.colour);
    const Rgba deep = between(colour, palette.legible(colour), palette.high_contrast ? 1 : 0.9F);
    const Rgba band =
        marker.faint ? between(deep, palette.floor, 0.35F * (1 - marker.swell)) : deep;
    const Rgba middle = between(palette.floor, colour, 0.45F * saturate(marker.swell));
    const float marks = ring_marks_scale(marker.ring);
    canvas.fill_outlined(disc({}, marker.ring == Colour::none ? 0.115F : 0.76F * marks), middle,
                         band, std::max(0.04F, 1.5F * canvas.pixel()));
    canvas.fill(placed(marks_of(marker.ring), {}, 0.8F * marks),
                palette.legible(palette.of(marker.ring)));
}

void draw_push(const Canvas& canvas, const Marker& marker) {
    const Rgba colour = canvas.palette().of(marker.colour);
    const Shape beak = polygon({{0.1F, -0.15F}, {0.28F, 0}, {0.1F, 0.15F}}, 0.015F);
    const Shape badge = disc({}, badge_radius) | placed(beak, {}, 1, angle_of(marker.way));
    draw_backing(canvas, badge);
    draw_solid(canvas, badge, colour);
    canvas.fill(placed(marks_of(marker.colour), {}, badge_radius * 1.1F),
                canvas.palette().mark_on(colour));
}

/// The badge grows to the left along the cell's bottom edge, below the marks of the ball, so that
/// its own marks are about as large as theirs.
void draw_ring_badge(const Canvas& canvas, Colour wanted) {
    constexpr std::array mark_radii{0.0F, 0.115F, 0.092F, 0.085F, 0.078F, 0.072F};
    constexpr float pitch = 2.35F;
    const int count = primary_count(wanted);
    const float mark = mark_radii.at(static_cast<std::size_t>(count));
    const float height = 2 * mark + 0.165F;
    const float width = height + pitch * mark * static_cast<float>(count - 1);
    const Rect box{0.2F - width, 0.26F - height, width, height};
    const Shape badge = rounded(box, height / 2);
    const Rgba colour = canvas.palette().of(wanted);
    canvas.blur(placed(badge, {0, 0.02F}), faded(black, 0.32F), 0.08F);
    draw_solid(canvas, badge, colour);
    canvas.fill(grown(badge, -0.046F), white);
    canvas.fill(placed(marks_in_a_row(wanted, pitch), box.centre(), mark),
                canvas.palette().legible(colour));
}

void draw_filled_ring(const Canvas& canvas, Rgba colour) {
    canvas.blur(disc({}, 0.49F), faded(colour, 0.7F), 0.1F);
    canvas.fill(disc({}, 0.485F), white);
    draw_solid(canvas, disc({}, 0.465F), lighter(colour, 0.2F));
}

void draw_arrowhead(const Canvas& canvas, const Marker& marker) {
    const Shape head = polygon({{-0.13F, -0.17F}, {0.17F, 0}, {-0.13F, 0.17F}, {-0.06F, 0}}, 0.04F);
    const Shape aimed = placed(head, {}, 1, angle_of(marker.way));
    draw_backing(canvas, aimed);
    draw_solid(canvas, aimed, canvas.palette().of(marker.colour));
}

void draw_tick(const Canvas& canvas) {
    const Shape badge = disc({}, 0.12F);
    draw_backing(canvas, badge);
    canvas.fill(badge, canvas.palette().high_contrast ? black : rgb(0x17804F));
    draw_icon(canvas, ui::Icon::tick, {}, 0.165F, white);
}

/// Cuts a frame down to its four corners, and with `dashed` also keeps the middle of each side.
Shape broken_frame(Shape frame, Rect box, bool dashed) {
    const float arm = std::min(box.width, box.height) * (dashed ? 0.2F : 0.28F);
    Shape gaps = rounded({box.x + arm, box.y - arm, box.width - 2 * arm, box.height + 2 * arm}, 0) |
                 rounded({box.x - arm, box.y + arm, box.width + 2 * arm, box.height - 2 * arm}, 0);
    if (!dashed) {
        return std::move(frame) - std::move(gaps);
    }
    Shape dashes = rounded(ui::centred(box.centre(), {box.width - 3.6F * arm, 2 * box.height}), 0) |
                   rounded(ui::centred(box.centre(), {2 * box.width, box.height - 3.6F * arm}), 0);
    return std::move(frame) - (std::move(gaps) - std::move(dashes));
}

/// The brackets are white with a thick dark outline, so they show on both dark and pale cells.
void draw_brackets(const Canvas& canvas, const Shape& brackets, float width) {
    canvas.fill(grown(brackets, canvas.line_width(width * 0.42F)), canvas.palette().ink);
    canvas.fill(brackets, white);
}

void draw_warning(const Canvas& canvas, Rgba colour) {
    canvas.fill_outlined(disc({}, 1), colour, white, 0.16F);
    canvas.fill(line({{0, -0.42F}, {0, 0.06F}}, 0.26F) | disc({0, 0.43F}, 0.15F), white);
}

/// Returns a dotted line along the rail, with four dots for each cell.
Shape dots_along(const ui::Rail& rail) {
    constexpr float most_dots = 64;
    const float gaps =
        saturate(4 * length(rail.to - rail.from) / rail.cell / most_dots) * most_dots;
    const float radius = 0.042F * rail.cell;
    Shape dots = disc(rail.from, radius);
    for (int dot = 1; dot <= std::lround(gaps); ++dot) {
        const float part = static_cast<float>(dot) / std::round(gaps);
        dots = std::move(dots) | disc(between(rail.from, rail.to, part), radius);
    }
    return dots;
}

} // namespace

void draw(const Canvas& canvas, const ui::Rail& rail) {
    const Palette& palette = canvas.palette();
    const Point pull = between(rail.from, rail.to, 0.5F) + rail.bow * 2;
    Points path =
        rail.bow == Point{} ? Points{rail.from, rail.to} : bezier(rail.from, pull, rail.to);
    const Shape track = rail.dotted
                            ? dots_along(rail)
                            : line(std::move(path), rail.cell * (rail.faint ? 0.06F : 0.095F));

    // A pale colour needs more opacity, and a stronger outline, to show against floor and ice.
    const Rgba colour = palette.of(rail.colour);
    const float lightness = saturate((luma(colour) - 0.5F) * 3);
    const float strength = (rail.faint ? 0.6F : 1) * (palette.high_contrast ? 1.8F : 1);
    canvas.fill(track, faded(colour, strength * between(0.48F, 0.85F, lightness)));
    canvas.fill(border(track, std::max(rail.cell * 0.012F, canvas.pixel())),
                faded(palette.legible(colour), strength * between(0.6F, 0.9F, lightness)));
}

void draw(const Canvas& canvas, const Marker& marker) {
    const float swell = saturate(marker.swell);
    const float swelling = marker.kind == MarkerKind::filled_ring ? 0.16F : 0.28F;
    // A stop in a ring keeps its size, because it has to cover the marks of the ring.
    const float size = marker.faint && marker.ring == Colour::none ? 0.8F : 1;
    const Canvas local = canvas.within(marker.centre, marker.cell * size * (1 + swelling * swell));
    const Rgba colour = canvas.palette().of(marker.colour);
    switch (marker.kind) {
    case MarkerKind::home:
        draw_solid(local, disc({}, 0.125F), colour);
        break;
    case MarkerKind::stop:
        draw_stop(local, marker);
        break;
    case MarkerKind::push:
        draw_push(local, marker);
        break;
    case MarkerKind::filled_ring:
        draw_filled_ring(local, colour);
        break;
    case MarkerKind::ring_badge:
        draw_ring_badge(local, marker.colour);
        break;
    case MarkerKind::arrow:
        draw_arrowhead(local, marker);
        break;
    case MarkerKind::tick:
        draw_tick(local);
        break;
    }
}

// Each frame has a rim in a contrasting colour, since it may lie on the tray or on the background.
void draw(const Canvas& canvas, const ui::Highlight& highlight) {
    const Palette& palette = canvas.palette();
    const Rect box = highlight.box;
    const float side = std::min(box.width, box.height);
    const float width = std::max(side * 0.05F, 2 * canvas.pixel());
    const float rim = canvas.line_width(width * 0.3F);
    const Shape frame = outline(rounded(box.inset(width / 2), side * 0.14F), width);
    const auto draw_rimmed = [&](const Shape& shape, Rgba colour, Rgba rim_colour) {
        canvas.fill(grown(shape, rim), rim_colour);
        canvas.fill(shape, colour);
    };
    switch (highlight.kind) {
    case HighlightKind::focus:
        draw_brackets(canvas, broken_frame(frame, box, false), width);
        break;
    case HighlightKind::hint:
        canvas.blur(grown(frame, width), faded(palette.accent, 0.6F), 3 * width);
        draw_rimmed(grown(frame, rim), palette.ink, white);
        canvas.fill(frame, palette.accent);
        break;
    case HighlightKind::trouble:
        draw_rimmed(frame, palette.of(Colour::red), white);
        draw_warning(canvas.within({box.right() - side * 0.1F, box.y + side * 0.1F}, side * 0.18F),
                     palette.of(Colour::red));
        break;
    case HighlightKind::useless:
        draw_rimmed(broken_frame(frame, box, true), rgb(0x77727C), white);
        break;
    }
}

} // namespace chimp::draw
