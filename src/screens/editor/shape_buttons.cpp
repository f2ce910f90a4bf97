#include "editor/shape_buttons.hpp"

#include "layout.hpp"

#include "chimp/edit/brush.hpp"
#include "chimp/rules/symmetry.hpp"

namespace chimp::screens {
namespace {

void add_size_dial(Page& page, Rect box, Direction grows, const Puzzle& puzzle,
                   const Reshape& reshape) {
    const int width = puzzle.board.width();
    const int height = puzzle.board.height();
    const auto by = [=](int step) {
        return [=] {
            reshape(edit::resized(puzzle, width + step * dx(grows), height + step * dy(grows)));
        };
    };
    const bool across = is_horizontal(grows);
    const int side = across ? width : height;
    page.button({.name = across ? "narrower" : "shorter",
                 .box = cut_left(box, box.height),
                 .icon = Icon::minus,
                 .enabled = side > 1},
                by(-1));
    page.button({.name = across ? "wider" : "taller",
                 .box = cut_right(box, box.height),
                 .icon = Icon::plus,
                 .enabled = side < max_side},
                by(1));
    page.add(Label{box, std::to_string(side) + (across ? " wide" : " high"), 0.42F * box.height});
}

} // namespace

void add_shape_buttons(Page& page, Rect row, float scale, const Puzzle& puzzle,
                       const Reshape& reshape) {
    const float gap = 30 * scale;
    const Rect mirror = cut_right(row, row.height, 6 * scale);
    const Rect turn = cut_right(row, row.height, gap);
    add_size_dial(page, grid_box(row, 2, 1, gap, 0), Direction::right, puzzle, reshape);
    add_size_dial(page, grid_box(row, 2, 1, gap, 1), Direction::down, puzzle, reshape);
    page.button(
        {.name = "turn", .box = turn, .icon = Icon::turn}, [=] { reshape(turned(puzzle)); },
        "Turn");
    page.button(
        {.name = "mirror", .box = mirror, .icon = Icon::mirror}, [=] { reshape(mirrored(puzzle)); },
        "Mirror");
}

} // namespace chimp::screens
