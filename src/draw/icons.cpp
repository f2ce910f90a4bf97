#include "items.hpp"

#include <map>

// Every icon is centred on (0, 0) and fits a square 24 units wide.

namespace chimp::draw {
namespace {

using ui::Icon;

constexpr float icon_side = 24;
constexpr float thick_line_width = 3.6F;
constexpr float line_width = 2.6F;
constexpr float quarter_turn = pi / 2;
constexpr float eighth_turn = pi / 4;

Shape rotated_shape(Shape shape, float angle) {
    return placed(std::move(shape), {}, 1, angle);
}

/// Returns an arrowhead, which points to the right when `angle` is 0.
Shape arrow_tip(Point centre, float angle) {
    return placed(polygon({{-2, -3.8F}, {3, 0}, {-2, 3.8F}}, 0.9F), centre, 1, angle);
}

Shape chevron_icon(float angle) {
    return rotated_shape(line({{-3.5F, -8.5F}, {5, 0}, {-3.5F, 8.5F}}, thick_line_width), angle);
}

Shape minus_icon() {
    return line({{-8.5F, 0}, {8.5F, 0}}, thick_line_width);
}

Shape plus_icon() {
    return minus_icon() | rotated_shape(minus_icon(), quarter_turn);
}

Shape lock_icon() {
    const Shape body = rounded({-8.5F, -2.5F, 17, 13.5F}, 3);
    const Shape shackle = outline(rounded({-5, -10, 10, 16}, 5), line_width) - grown(body, -1);
    return (body | shackle) - line({{0, 2.8F}, {0, 5.6F}}, 3);
}

Shape redo_icon() {
    Points hook = arc({-3, 2.5F}, 6.5F, quarter_turn, 3 * quarter_turn);
    hook.insert(hook.begin(), Point{4, 9});
    hook.push_back({6, -4});
    return line(std::move(hook), 3) | arrow_tip({7, -4}, 0);
}

/// Returns an arrow that runs clockwise round a circle, with a gap at the top right.
Shape circling_arrow(float radius, float width) {
    constexpr float end = 1.68F * pi;
    const Point tip = unit_vector(end) * radius;
    return line(arc({}, radius, 0.3F, end), width) |
           arrow_tip(tip + unit_vector(end + quarter_turn) * 1.6F, end + quarter_turn + 0.12F);
}

Shape bulb_icon() {
    return smooth_union(disc({0, -4}, 7.6F), rounded({-3.6F, 0, 7.2F, 6.4F}, 1.5F), 3) |
           line({{-2.2F, 9.8F}, {2.2F, 9.8F}}, 3);
}

Shape levels_icon() {
    return mirrored(square({5.7F, -5.7F}, 4.5F, 2) | square({5.7F, 5.7F}, 4.5F, 2));
}

Shape calendar_icon() {
    const Shape sheet = rounded({-10, -8.5F, 20, 19}, 3.5F) - rounded({-7.6F, -2, 15.2F, 10}, 1.4F);
    return sheet | mirrored(line({{5, -10.5F}, {5, -7}}, line_width)) |
           square({3, 3.5F}, 2.2F, 0.8F);
}

Shape dice_icon() {
    const Shape pips = disc({}, 2) | mirrored(disc({5, -5}, 2) | disc({5, 5}, 2));
    return square({}, 10.3F, 4.5F) - pips;
}

Shape tubes_icon() {
    const Shape glass = outline(rounded({-4, -20, 8, 30}, 4), 1.6F) & rounded({-6, -10, 12, 24}, 0);
    const Shape tube = glass | mirrored(disc({4.1F, -10}, 1.1F)) | disc({0, 5.9F}, 2.4F);
    const Shape two_more = disc({0, 0.6F}, 2.4F) | disc({0, -4.7F}, 2.4F);
    return placed(tube | two_more, {-6.2F, 0}) | placed(tube, {6.2F, 0});
}

Shape pencil_icon() {
    const Shape shaft = polygon({{-2.6F, -6}, {2.6F, -6}, {2.6F, 7}, {0, 12.5F}, {-2.6F, 7}}, 0.7F);
    return rotated_shape(shaft | rounded({-3.3F, -13, 6.6F, 4.8F}, 1.6F), eighth_turn);
}

Shape folder_icon() {
    return rounded({-11, -5.5F, 22, 15}, 2.6F) |
           polygon({{-9, -7}, {-3.5F, -7}, {0, -3}, {-9, -3}}, 2);
}

Shape question_icon() {
    Points hook = arc({0, -4.5F}, 5.2F, -0.95F * pi, 0.3F * pi);
    hook.insert(hook.end(), {{0.4F, 1.6F}, {0, 3.2F}});
    return line(std::move(hook), 3.3F) | disc({0, 9.3F}, 2.2F);
}

Shape gear_icon() {
    const Shape bar = rounded({-2.5F, -11.2F, 5, 22.4F}, 1.3F);
    const Shape four_teeth = bar | rotated_shape(bar, quarter_turn);
    return (disc({}, 8.3F) | four_teeth | rotated_shape(four_teeth, eighth_turn)) - disc({}, 3.7F);
}

Shape power_icon() {
    return line(arc({0, 1}, 8.6F, -0.28F * pi, 1.28F * pi), 3) | line({{0, -10}, {0, 0}}, 3);
}

Shape flame_icon() {
    const Shape tongues = taper(bezier({0, 3.4F}, {3.5F, -5}, {0, -11}), 15.6F, 1) |
                          taper(bezier({-2.5F, 3}, {-6, -1}, {-5, -6}), 10, 1);
    return tongues - taper({{0, 6.2F}, {0.6F, 0.5F}}, 6, 0.6F);
}

Shape copy_icon() {
    const Shape front = rounded({-4.5F, -5.5F, 15, 16.5F}, 3);
    return front | (rounded({-10.5F, -11, 15, 16.5F}, 3) - grown(front, 1.8F));
}

Shape paste_icon() {
    const Shape board = border(rounded({-9, -8.5F, 18, 19.5F}, 3), 2.4F);
    const Shape words = line({{-3.4F, 0}, {3.4F, 0}}, 2) | line({{-3.4F, 4.4F}, {1, 4.4F}}, 2);
    return board | rounded({-4.5F, -11.3F, 9, 7}, 2) | words;
}

Shape save_icon() {
    const Shape disk = polygon({{-8, -8}, {4.5F, -8}, {8, -4.5F}, {8, 8}, {-8, 8}}, 2);
    return disk - rounded({-6.5F, -7, 10, 4.6F}, 1) - disc({0, 3.6F}, 3.2F);
}

Shape page_icon() {
    const Points edge{{-7.5F, -10}, {2, -10}, {7.5F, -4.5F}, {7.5F, 10}, {-7.5F, 10}, {-7.5F, -10}};
    return line(edge, 2.4F) | placed(plus_icon(), {0, 1.5F}, 0.42F);
}

Shape turn_icon() {
    return circling_arrow(9, 2.4F) | rotated_shape(square({}, 3.4F, 1), 0.3F);
}

Shape mirror_icon() {
    const Shape wing = polygon({{4.4F, -6}, {10.4F, 7}, {4.4F, 7}}, 1);
    return mirrored(wing) | line({{0, -10.5F}, {0, 10.5F}}, 1.8F);
}

Shape eraser_icon() {
    const Shape rubber =
        rounded({-10, -5.5F, 20, 11}, 2.6F) - rounded({-7.8F, -3.3F, 5.6F, 6.6F}, 1);
    return placed(rubber, {0, -1.2F}, 1, -eighth_turn) | line({{2, 9.5F}, {10, 9.5F}}, 2.2F);
}

Shape move_icon() {
    const Shape both_ways =
        mirrored(line({{0, 0}, {8, 0}}, 2.4F) | polygon({{7.4F, -3}, {11, 0}, {7.4F, 3}}, 0.7F));
    return both_ways | rotated_shape(both_ways, quarter_turn);
}

Shape wand_icon() {
    const Shape sparkle = star(4, 6, 1.8F, 0.5F);
    return line({{-9, 9}, {0.5F, -0.5F}}, 3.2F) | placed(sparkle, {5.2F, -5.2F}) |
           placed(sparkle, {-5.5F, -7}, 0.55F) | placed(sparkle, {7.5F, 5.5F}, 0.55F);
}

Shape broom_icon() {
    const Shape bristles = polygon({{-3.2F, 3}, {3.2F, 3}, {5.6F, 11}, {-5.6F, 11}}, 0.8F) -
                           mirrored(line({{1.5F, 7.5F}, {2.2F, 12}}, 1.1F));
    const Shape handle =
        line({{0, -13}, {0, -1}}, line_width) | rounded({-3.8F, -2.2F, 7.6F, 3.2F}, 1.4F);
    return rotated_shape(bristles | handle, 0.65F);
}

Shape person_icon() {
    const Shape shoulders = rounded({-9, 1.5F, 18, 18}, 8) - rounded({-12, 10.5F, 24, 12}, 0);
    return disc({0, -5.5F}, 5.2F) | shoulders;
}

Shape medal_icon() {
    const Shape face = disc({0, 3.8F}, 7.6F);
    const Shape ribbons = mirrored(polygon({{3, -11}, {8.4F, -11}, {3.4F, -2}, {-2, -2}}, 0.4F));
    return (ribbons - grown(face, 1.2F)) | (face - placed(star(5, 4.6F, 2.1F, 0.3F), {0, 4}));
}

Shape globe_icon() {
    constexpr float width = 1.9F;
    const Shape ball = disc({}, 10);
    const Shape meridians = outline(stretched(ball, {0.42F, 1}), width);
    return outline(ball, width) | meridians | line({{-9, -3.4F}, {9, -3.4F}}, width) |
           line({{-9, 3.4F}, {9, 3.4F}}, width);
}

Shape link_icon() {
    const Shape left = outline(rounded({-12, -4.4F, 13, 8.8F}, 4.4F), line_width);
    const Shape right = outline(rounded({-1, -4.4F, 13, 8.8F}, 4.4F), line_width);
    const Shape gap = rounded({-2.4F, -8, 4.8F, 16}, 0);
    return rotated_shape(((left | right) - gap) | line({{-4.5F, 0}, {4.5F, 0}}, line_width),
                         -eighth_turn);
}

const Shape& shape_of(Icon icon) {
    static const std::map<Icon, Shape> shapes{
        {Icon::none, {}},
        {Icon::left, chevron_icon(pi)},
        {Icon::right, chevron_icon(0)},
        {Icon::up, chevron_icon(-quarter_turn)},
        {Icon::down, chevron_icon(quarter_turn)},
        {Icon::plus, plus_icon()},
        {Icon::minus, minus_icon()},
        {Icon::cross, placed(plus_icon(), {}, 1.08F, eighth_turn)},
        {Icon::tick, line({{-8.5F, 0.8F}, {-2.8F, 6.6F}, {8.8F, -6.4F}}, 4)},
        {Icon::banana, placed(banana_shape(), {}, icon_side)},
        {Icon::lock, lock_icon()},
        {Icon::play, polygon({{-5, -8}, {8, 0}, {-5, 8}}, 2)},
        {Icon::undo, stretched(redo_icon(), {-1, 1})},
        {Icon::redo, redo_icon()},
        {Icon::restart, stretched(circling_arrow(8.4F, 3), {-1, 1})},
        {Icon::hint, bulb_icon()},
        {Icon::levels, levels_icon()},
        {Icon::calendar, calendar_icon()},
        {Icon::dice, dice_icon()},
        {Icon::tubes, tubes_icon()},
        {Icon::pencil, pencil_icon()},
        {Icon::folder, folder_icon()},
        {Icon::question, question_icon()},
        {Icon::gear, gear_icon()},
        {Icon::power, power_icon()},
        {Icon::flame, flame_icon()},
        {Icon::copy, copy_icon()},
        {Icon::paste, paste_icon()},
        {Icon::save, save_icon()},
        {Icon::page, page_icon()},
        {Icon::turn, turn_icon()},
        {Icon::mirror, mirror_icon()},
        {Icon::eraser, eraser_icon()},
        {Icon::move, move_icon()},
        {Icon::wand, wand_icon()},
        {Icon::person, person_icon()},
        {Icon::medal, medal_icon()},
        {Icon::dot, disc({}, 3.2F)},
        {Icon::globe, globe_icon()},
        {Icon::link, link_icon()},
        {Icon::broom, broom_icon()},
    };
    return shapes.at(icon);
}

} // namespace

void draw_icon(const Canvas& canvas, Icon icon, Point centre, float size, Rgba colour) {
    canvas.within(centre, size / icon_side).fill(shape_of(icon), colour);
}

void draw(const Canvas& canvas, const ui::Symbol& symbol) {
    const Palette& palette = canvas.palette();
    const Rgba colour = palette.of(symbol.tone);
    if (symbol.icon == Icon::banana && symbol.tone == ui::Tone::accent) {
        draw(canvas, ui::Banana{symbol.centre, symbol.size});
        return;
    }
    if (symbol.tone != ui::Tone::accent) {
        draw_icon(canvas, symbol.icon, symbol.centre, symbol.size, colour);
        return;
    }
    // An icon in the accent colour is gold, and needs a dark edge to show on a cream card.
    const Canvas local = canvas.within(symbol.centre, symbol.size / icon_side);
    const Shape& shape = shape_of(symbol.icon);
    local.fill(grown(shape, std::max(0.5F, local.pixel())), rgb(0x9A6A08));
    local.fill(shape, vertical(shape.bounds, lighter(colour, 0.25F), rgb(0xFBB822)));
}

} // namespace chimp::draw
