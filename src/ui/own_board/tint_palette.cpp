#include "own_board/tint_palette.hpp"

#include "kit/layout.hpp"

#include "chimp/sort/tints.hpp"
#include "kit/focus.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

constexpr int eraser_place = sort::max_colours;
constexpr int palette_places = eraser_place + 1;

/// The ball and, under it once there are any, its count.
void add_tint_face(Page& page, Rect box, int tint, int count, int capacity, bool is_chosen) {
    const float scale = page.env.scale();
    Rect face = box.inset(3 * scale);
    const Rect below = cut_bottom(face, 27 * scale);
    page.add(SoftBall{face.centre(), 0.47F * std::min(face.width, face.height), Tint{tint}});
    if (count == capacity) {
        page.add(
            Symbol{Icon::tick, below.centre(), 18 * scale, is_chosen ? Tone::ink : Tone::good});
    } else if (count > 0) {
        const Tone few = is_chosen ? Tone::ink : Tone::cream;
        const Tone many = is_chosen ? Tone::bad_ink : Tone::bad;
        page.add(Label{below, fmt::format("{}/{}", count, capacity), 18 * scale,
                       count < capacity ? few : many});
    }
}

} // namespace

void add_tint_palette(Page& page, Rect area, const sort::Board& board, TubeBrush chosen,
                      const HandlerOf<TubeBrush>& choose) {
    const int rows = area.width > 3 * area.height ? 2 : 3;
    const int columns = (palette_places + rows - 1) / rows;
    const auto box_of = [&](int place) {
        return grid_box(area, columns, rows, 4 * page.env.scale(), place);
    };
    const auto emphasis_of = [&](TubeBrush brush) {
        return brush == chosen ? Emphasis::selected : Emphasis::plain;
    };
    const BallCounts counts = ball_counts(board);
    const sort::Labels names = sort::tint_names();
    for (int tint = 0; tint < sort::max_colours; ++tint) {
        page.button({.name = names[tint], .box = box_of(tint), .emphasis = emphasis_of(tint)},
                    with(choose, TubeBrush{tint}), names[tint]);
        add_tint_face(page, box_of(tint), tint, counts[tint], board.capacity(), chosen == tint);
    }
    page.button({"eraser", box_of(eraser_place), "", Icon::eraser, emphasis_of(std::nullopt)},
                with(choose, TubeBrush{}), "Take out");
}

TubeBrush brush_after(TubeBrush brush, int by) {
    const int place = stepped_round(brush.value_or(eraser_place), by, palette_places);
    return place == eraser_place ? TubeBrush{} : place;
}

} // namespace chimp::ui
