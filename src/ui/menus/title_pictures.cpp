#include "menus/title_pictures.hpp"

#include "kit/layout.hpp"
#include "tubes/tube_art.hpp"

#include "chimp/rules/notation.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::ui {
namespace {

/// Returns the point that is these fractions of the way across and down the box.
Point point_within(Rect box, float across, float down) {
    return {box.x + across * box.width, box.y + down * box.height};
}

float status_font_size(Rect picture) {
    return std::max(11.5F, 0.125F * picture.height);
}

} // namespace

void add_map_picture(View& view, Rect box, Scene scene, const std::string& level_number,
                     const std::string& status) {
    const float side = std::min(box.width, box.height);
    const Point first = point_within(box, 0.16F, 0.6F);
    const Point last = point_within(box, 0.84F, 0.22F);
    view.add(ScenePicture{box.inset(0.02F * side), scene});
    Trail trail{.width = 0.14F * side};
    constexpr int planks = 12;
    for (int plank = 0; plank <= planks; ++plank) {
        trail.points.push_back(between(first, last, static_cast<float>(plank) / planks));
    }
    view.add(std::move(trail));
    view.add(Stone{.centre = first, .radius = 0.11F * side});
    view.add(Stone{.centre = last, .radius = 0.11F * side});
    view.add(Stone{.centre = between(first, last, 0.5F),
                   .radius = 0.23F * side,
                   .number = level_number,
                   .lit = true});
    Rect inside = box.inset(0.05F * side);
    const float size = status_font_size(box);
    view.add(Label{
        .box = cut_bottom(inside, 1.45F * size), .text = status, .size = size, .on_plate = true});
}

void add_daily_picture(View& view, Rect box, deal::Date today, const std::string& status) {
    const float size = status_font_size(box);
    const Rect status_box = cut_bottom(box, 2.1F * size);
    const Rect sheet =
        fitted({box.x, box.y + 0.1F * box.height, box.width, 0.88F * box.height}, {1.1F, 1});
    const float side = sheet.height;
    view.add(Panel{sheet, Surface::card, 0.14F * side});
    Rect inside = sheet.inset(0.06F * side);
    const Rect band = cut_top(inside, 0.22F * side);
    view.add(Panel{band, Surface::selection, 0.09F * side});
    for (const float across : {0.25F, 0.75F}) {
        view.add(Particle{point_within(band, across, 0.5F), 0.06F * side, Colour::red});
    }
    view.add(Label{inside, std::to_string(unsigned{today.day()}), 0.56F * side, Tone::ink});
    view.add(Label{.box = status_box, .text = status, .size = size, .lines = 2});
}

void add_streak_picture(View& view, Rect box, int days) {
    Rect picture = fitted(box, {1, 1.4F});
    const Rect number = cut_bottom(picture, 0.42F * picture.height);
    const Tone tone = days > 0 ? Tone::accent : Tone::dim;
    view.add(Symbol{Icon::flame, picture.centre(), 0.85F * picture.height, tone});
    view.add(Label{number, std::to_string(days), 0.72F * number.height, tone});
}

void add_endless_picture(View& view, Rect box) {
    // Two loops of balls meet at a white one, and so make the sign for infinity. The offsets are in
    // balls' widths.
    constexpr std::array<std::pair<Colour, Point>, 6> loop{{{Colour::red, {0.74F, -0.68F}},
                                                            {Colour::orange, {1.66F, -1.08F}},
                                                            {Colour::yellow, {2.48F, -0.5F}},
                                                            {Colour::green, {2.48F, 0.5F}},
                                                            {Colour::blue, {1.66F, 1.08F}},
                                                            {Colour::purple, {0.74F, 0.68F}}}};
    const float width = fitted(box, {6.5F, 4}).height / 4;
    for (const float side : {-1.0F, 1.0F}) {
        for (const auto& [colour, offset] : loop) {
            view.add(SoftBall{box.centre() + offset * (side * width), width / 2, colour});
        }
    }
    view.add(SoftBall{box.centre(), width / 2, Colour::white});
}

void add_sort_picture(View& view, Rect box) {
    // A rack keeps room above its tubes for a lifted ball, which this picture does not need.
    const float headroom = 0.24F * box.height;
    add_tubes_picture(view, sort::parse_board("ABC,CAB,BC,A").value(),
                      {box.x, box.y - headroom, box.width, box.height + headroom}, box.height);
}

void add_editor_picture(View& view, Rect box) {
    const Rect board = fitted(box.inset(0.08F * box.width), {3.4F, 2.4F});
    view.add(Thumbnail{parse_picture({"y b #", "~ (g) ."}).value(), board});
    const Rect badge =
        centred(point_within(board, 0.86F, 0.86F), {0.32F * board.width, 0.32F * board.width});
    view.add(Panel{badge, Surface::selection, badge.width / 2});
    view.add(Symbol{Icon::pencil, badge.centre(), 0.62F * badge.width, Tone::ink});
}

void add_library_picture(View& view, Rect box) {
    const Rect shelf = fitted(box.inset(0.08F * box.width), {1.3F, 1});
    float across = 0.22F;
    float down = 0.4F;
    for (const Scene scene : {Scene::falls, Scene::temple, Scene::treetops}) {
        view.add(ScenePicture{
            centred(point_within(shelf, across, down), {0.44F * shelf.width, 0.8F * shelf.height}),
            scene});
        across += 0.28F;
        down += 0.1F;
    }
}

} // namespace chimp::ui
