#include "items.hpp"

#include <array>

// This file draws the map's trail in each of its materials. They all measure in trail widths.

namespace chimp::draw {
namespace {

using ui::Footing;

constexpr Rgba wood = rgb(0xB98549);
constexpr Rgba dark_wood = rgb(0x4A2F1B);
constexpr Rgba rope = rgb(0xEBD3A0);

/// Returns a number from -1 to 1 that differs from each point of a trail to the next.
float unevenness(std::size_t index) {
    return std::sin(2.4F * static_cast<float>(index));
}

float heading_at(const Points& path, std::size_t index) {
    const Point way =
        path[std::min(index + 1, path.size() - 1)] - path[std::max<std::size_t>(index, 1) - 1];
    return std::atan2(way.y, way.x);
}

/// Returns a parallel path, `aside` to the right of the direction of travel.
Points parallel_to(const Points& path, float aside) {
    Points beside;
    beside.reserve(path.size());
    for (std::size_t i = 0; i < path.size(); ++i) {
        beside.push_back(path[i] + unit_vector(heading_at(path, i) + pi / 2) * aside);
    }
    return beside;
}

/// Draws a tapering line in an opaque colour. One shape for all of it would test every segment at
/// every pixel, so it is drawn a few segments at a time.
void stroke(const Canvas& canvas, const Points& path, float first_width, float last_width,
            Rgba colour) {
    constexpr int piece = 4;
    const int last = static_cast<int>(path.size()) - 1;
    for (int from = 0; from < last; from += piece) {
        const int to = std::min(from + piece, last);
        canvas.fill(taper({path.begin() + from, path.begin() + to + 1},
                          between(first_width, last_width, fraction(from, last)),
                          between(first_width, last_width, fraction(to, last))),
                    colour);
    }
}

/// Draws a band whose darker side shows for `depth` below it.
void raised_band(const Canvas& canvas, const Points& path, float width, float depth, Rgba top,
                 Rgba side) {
    stroke(canvas.within({0, depth}), path, width, width, side);
    stroke(canvas, path, width, width, top);
}

void raised_shape(const Canvas& canvas, const Shape& shape, float depth, Rgba top, Rgba side) {
    canvas.fill(placed(shape, {0, depth}), side);
    canvas.fill(shape, top);
}

Shape slab(Point centre, ui::Size size, float angle = 0) {
    return placed(rounded(ui::centred({}, size), 0.09F), centre, 1, angle);
}

void draw_trail_leaf(const Canvas& canvas, Point stalk, float angle, float size) {
    draw_green_leaf(canvas.within(stalk, size, angle));
}

void draw_earth(const Canvas& canvas, const Points& path) {
    stroke(canvas, path, 1.75F, 1.75F, rgb(0x4F8348));
    raised_band(canvas, path, 1.3F, 0.12F, rgb(0xC2A265), rgb(0x86683C));
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Point at = path[i] + Point{0, 0.42F * unevenness(i)};
        if (i % 3 == 0) {
            raised_shape(canvas, oval(at, {0.15F, 0.09F}), 0.05F, rgb(0xE2CD98), rgb(0x9C7C48));
        } else if (i % 4 == 1) {
            for (const float angle : {-2.2F, -1.6F, -0.9F}) {
                draw_trail_leaf(canvas, path[i] + Point{0, 0.95F}, angle, 0.6F);
            }
        }
    }
}

void draw_ladder(const Canvas& canvas, const Points& path) {
    for (std::size_t i = 0; i < path.size(); ++i) {
        raised_shape(canvas,
                     slab(path[i], {0.19F, 1.25F}, heading_at(path, i) + 0.07F * unevenness(i)),
                     0.08F, lighter(wood, 0.15F), dark_wood);
    }
    for (const float side : {-0.44F, 0.44F}) {
        raised_band(canvas, parallel_to(path, side), 0.13F, 0.05F, rope, dark_wood);
    }
}

/// The path runs from the trunk to the tip.
void draw_bough(const Canvas& canvas, const Points& path) {
    for (std::size_t i = 4; i < path.size(); i += 5) {
        const float angle = heading_at(path, i) + (i % 2 == 0 ? -1.0F : 1.0F);
        const Point end = path[i] + unit_vector(angle) * (1.4F + 0.2F * unevenness(i));
        canvas.fill(taper({path[i], end}, 0.4F, 0.12F), dark_wood);
        for (const float turn : {-0.9F, 0.8F, 0.0F}) {
            draw_trail_leaf(canvas, end, angle + turn, 1.15F + 0.2F * unevenness(i + 1));
        }
    }
    for (const float turn : {-0.9F, 0.8F, -0.1F}) {
        draw_trail_leaf(canvas, path.back(), heading_at(path, path.size() - 1) + turn, 2);
    }
    stroke(canvas, path, 1.8F, 0.85F, dark_wood);
    stroke(canvas.within({0, -0.17F}), path, 1.4F, 0.5F, rgb(0x7C5632));
    for (std::size_t i = 1; i + 2 < path.size(); i += 3) {
        const Canvas grain = canvas.within({0, 0.2F * unevenness(i) - 0.15F});
        grain.fill(taper({path[i], path[i + 1], path[i + 2]}, 0.1F, 0.03F), rgb(0xA07848));
    }
}

void draw_vine(const Canvas& canvas, const Points& path) {
    std::array<Points, 2> strands;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const float heading = heading_at(path, i);
        const Point twist =
            unit_vector(heading + pi / 2) * (0.17F * std::sin(static_cast<float>(i)));
        strands[0].push_back(path[i] + twist);
        strands[1].push_back(path[i] - twist);
        if (i % 2 == 1) {
            draw_trail_leaf(canvas, path[i], heading + (i % 4 == 1 ? 2.0F : -2.0F), 1.15F);
        }
    }
    stroke(canvas, strands[0], 0.3F, 0.3F, rgb(0x1B5236));
    stroke(canvas, strands[1], 0.24F, 0.24F, rgb(0x6E9E3C));
}

/// The bridge is seen from the side, with a hand rope between two posts.
void draw_bridge(const Canvas& canvas, const Points& path) {
    constexpr Point up{0, -1.15F};
    for (std::size_t i = 0; i < path.size(); i += 2) {
        canvas.fill(line({path[i], path[i] + up}, 0.06F), faded(rope, 0.8F));
    }
    raised_band(canvas.within(up), path, 0.11F, 0.05F, rope, dark_wood);
    stroke(canvas, path, 0.3F, 0.3F, dark_wood);
    for (std::size_t i = 0; i < path.size(); ++i) {
        raised_shape(canvas, slab(path[i], {0.4F, 0.56F}, heading_at(path, i)), 0.14F,
                     lighter(wood, 0.08F + 0.08F * unevenness(i)), dark_wood);
    }
    for (const Point end : {path.front(), path.back()}) {
        canvas.fill_outlined(line({end, end + up * 1.2F}, 0.3F), wood, dark_wood, 0.05F);
        raised_shape(canvas, slab(end + Point{0, 0.1F}, {2, 0.5F}), 0.2F, wood, dark_wood);
    }
}

void draw_cloud(const Canvas& canvas, const Points& path) {
    for (const auto& [drop, colour] : {std::pair{0.16F, rgb(0xA9A6DA)}, {0.0F, rgb(0xF8F4FC)}}) {
        for (std::size_t i = 0; i < path.size(); ++i) {
            const float radius = i % 2 == 0 ? 0.58F + 0.14F * unevenness(i) : 0.36F;
            canvas.fill(disc(path[i] + Point{0, drop + 0.12F * unevenness(i + 1)}, radius), colour);
        }
    }
}

void draw_snow(const Canvas& canvas, const Points& path) {
    raised_band(canvas, path, 0.8F, 0.16F, rgb(0xE6EAFA), rgb(0x8C98CC));
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Shape footprint = oval({0, i % 2 == 0 ? 0.14F : -0.14F}, {0.14F, 0.08F});
        canvas.fill(placed(footprint, path[i], 1, heading_at(path, i)), rgb(0xB4BEE2));
    }
}

void draw_flagged_snow(const Canvas& canvas, const Points& path) {
    constexpr std::array cloths{rgb(0xF2B84C), rgb(0xE0607C), rgb(0x5CC0D0)};
    draw_snow(canvas, path);
    for (std::size_t i = 2; i < path.size(); i += 4) {
        const Canvas flag = canvas.within(path[i] + Point{0, -0.35F});
        flag.fill(line({{}, {0, -1.15F}}, 0.09F), rgb(0x2A2250));
        flag.fill(polygon({{0, -1.15F}, {0.62F, -0.93F}, {0, -0.7F}}, 0.02F),
                  cloths.at(i % cloths.size()));
    }
}

void draw_steps(const Canvas& canvas, const Points& path, Rgba tread, Rgba riser) {
    for (const Point at : path) {
        canvas.fill(slab(at + Point{0, 0.14F}, {1.4F, 0.55F}), riser);
        canvas.fill(slab(at, {1.4F, 0.28F}), tread);
    }
}

void draw_lily_pads(const Canvas& canvas, const Points& path) {
    for (std::size_t i = 1; i < path.size(); i += 3) {
        const Canvas pad = canvas.within(path[i] + Point{0, 0.3F * unevenness(i)});
        const float side = i % 2 == 1 ? 1.0F : -1.0F;
        const Shape notch = polygon({{}, {0.8F * side, 0.12F}, {0.5F * side, 0.4F}});
        pad.fill(outline(oval({0, 0.06F}, {0.8F, 0.42F}), 0.04F), faded(rgb(0xB4CCF0), 0.4F));
        raised_shape(pad, oval({}, {0.62F, 0.32F}) - notch, 0.07F, rgb(0x58C098), rgb(0x1C5C60));
    }
}

void draw_toadstools(const Canvas& canvas, const Points& path) {
    constexpr Rgba stalk = rgb(0x6480B8);
    for (std::size_t i = 0; i < path.size(); i += 3) {
        const Point foot = path[i] + Point{0.4F * unevenness(i), 4.5F};
        canvas.fill(taper(bezier(path[i], path[i] + Point{0, 2.2F}, foot), 0.26F, 0.5F),
                    linear(path[i], stalk, foot, faded(stalk, 0)));
    }
    for (std::size_t i = 0; i < path.size(); i += 3) {
        const Canvas cap =
            canvas.within(path[i], 1.35F + 0.15F * unevenness(i), 0.15F * unevenness(i));
        const Rgba colour = i % 9 == 6 ? rgb(0xA870E0) : rgb(0x3CC8C4);
        cap.blur(disc({}, 0.8F), faded(colour, 0.25F), 1.2F);
        raised_shape(cap, oval({0, 0.15F}, {0.62F, 0.5F}) & rounded({-1, -1, 2, 1.17F}, 0), 0.08F,
                     colour, darker(colour, 0.45F));
        cap.fill(disc({-0.24F, -0.04F}, 0.08F) | disc({0.16F, -0.14F}, 0.09F),
                 lighter(colour, 0.7F));
    }
}

void draw_paving(const Canvas& canvas, const Points& path) {
    raised_band(canvas, path, 0.8F, 0.2F, rgb(0x6E3A28), rgb(0x4A2420));
    for (std::size_t i = 0; i < path.size(); i += 2) {
        raised_shape(canvas, slab(path[i], {0.86F, 0.8F}, heading_at(path, i)), 0.14F,
                     lighter(rgb(0xE2B070), 0.12F + 0.12F * unevenness(i)), rgb(0x9A5C36));
    }
}

void draw_footing(const Canvas& canvas, Footing footing, const Points& path) {
    switch (footing) {
    case Footing::earth:
        return draw_earth(canvas, path);
    case Footing::ladder:
        return draw_ladder(canvas, path);
    case Footing::bough_from_trunk:
        return draw_bough(canvas, path);
    case Footing::bough_to_trunk:
        return draw_bough(canvas, {path.rbegin(), path.rend()});
    case Footing::vine:
        return draw_vine(canvas, path);
    case Footing::bridge:
        return draw_bridge(canvas, path);
    case Footing::cloud:
        return draw_cloud(canvas, path);
    case Footing::snow:
        return draw_snow(canvas, path);
    case Footing::ice_steps:
        return draw_steps(canvas, path, rgb(0xE4F4FC), rgb(0x6CB4DC));
    case Footing::toadstools:
        return draw_toadstools(canvas, path);
    case Footing::lily_pads:
        return draw_lily_pads(canvas, path);
    case Footing::paving:
        return draw_paving(canvas, path);
    case Footing::stone_steps:
        return draw_steps(canvas, path, rgb(0xEEC688), rgb(0x9A5C36));
    case Footing::flagged_snow:
        return draw_flagged_snow(canvas, path);
    }
}

} // namespace

void draw(const Canvas& canvas, const ui::Trail& trail) {
    if (trail.points.size() < 2 || !(trail.width > 0)) {
        return;
    }
    const Canvas local = canvas.within({}, trail.width);
    Points path = trail.points;
    for (Point& point : path) {
        point = point * (1 / trail.width);
    }
    if (canvas.palette().high_contrast) {
        stroke(local, path, 0.4F, 0.4F, canvas.palette().dim);
    } else {
        draw_footing(local, trail.footing, path);
    }
}

} // namespace chimp::draw
