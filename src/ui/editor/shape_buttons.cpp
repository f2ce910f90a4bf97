#include "editor/shape_buttons.hpp"

#include "editor/editor_layout.hpp"
#include "kit/parts.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

using Reshape = HandlerOf<edit::Reshaped>;

int length_towards(const Board& board, Direction side) {
    return is_horizontal(side) ? board.width() : board.height();
}

void add_size_stepper(Page& page, Rect box, Direction side, const Puzzle& puzzle,
                      const Reshape& reshape) {
    const i18n::Translator& tr = page.env.tr;
    const bool across = is_horizontal(side);
    const int cells = length_towards(puzzle.board, side);
    const Rect middle = add_stepper(
        page, box,
        {.name = across ? "narrower" : "shorter", .icon = Icon::minus, .enabled = cells > 1},
        {.name = across ? "wider" : "taller", .icon = Icon::plus, .enabled = cells < max_side},
        [=](Screen& screen, int by) {
            reshape(screen, (by > 0 ? edit::grow : edit::cut)(puzzle, side));
        });
    page.add(Label{middle.inset(0.04F * box.height),
                   across ? tr.in_context("cells", "{} wide", cells)
                          : tr.in_context("cells", "{} high", cells),
                   0.42F * box.height, Tone::cream, Align::centre, 2});
}

struct SideTool {
    const char* name;
    i18n::Message caption;
    edit::Reshaped (*apply)(const Puzzle&, Direction);
    int disabled_at_length; ///< The width or height at which the tool could do nothing.
};

constexpr std::array side_tools{
    SideTool{"grow", i18n::message("Add a side"), edit::grow, max_side},
    SideTool{"cut", i18n::message("Cut a side"), edit::cut, 1},
    SideTool{"shift", i18n::message("Shift everything"), edit::shift, 1}};

struct SideButton {
    Direction way;
    const char* name;
    Icon icon;
};

constexpr std::array side_buttons{SideButton{Direction::left, "left", Icon::left},
                                  SideButton{Direction::up, "up", Icon::up},
                                  SideButton{Direction::down, "down", Icon::down},
                                  SideButton{Direction::right, "right", Icon::right}};

} // namespace

void add_shape_buttons(Page& page, Rect row, const Puzzle& puzzle, const Reshape& reshape,
                       bool shows_side_buttons, const Handler& toggle_side_buttons) {
    const float gap = (page.env.is_narrow() ? 10.0F : 24.0F) * page.env.scale();
    const Rect sides = cut_right(row, row.height, 6 * page.env.scale());
    const Rect mirror = cut_right(row, row.height, 6 * page.env.scale());
    const Rect turn = cut_right(row, row.height, gap);
    add_size_stepper(page, grid_box(row, 2, 1, gap, 0), Direction::right, puzzle, reshape);
    add_size_stepper(page, grid_box(row, 2, 1, gap, 1), Direction::down, puzzle, reshape);
    page.button(
        {"turn", turn, "", Icon::turn},
        [=](Screen& screen) { reshape(screen, edit::rotate_clockwise(puzzle)); },
        page.env.tr.in_context("change the board", "Turn"));
    page.button(
        {"mirror", mirror, "", Icon::mirror},
        [=](Screen& screen) { reshape(screen, edit::mirror(puzzle)); },
        page.env.tr.in_context("change the board", "Mirror"));
    page.button(
        {"sides", sides, "", Icon::move, shows_side_buttons ? Emphasis::selected : Emphasis::plain},
        toggle_side_buttons, page.env.tr("Grow or shift on any side"));
}

void add_side_buttons(Page& page, Rect box, const Puzzle& puzzle, const Reshape& reshape) {
    const float scale = page.env.scale();
    const bool in_rows = has_three_rows(box);
    int group = 0;
    for (const SideTool& tool : side_tools) {
        Rect room = in_rows ? grid_box(box, 1, side_tools.size(), 5 * scale, group++)
                            : grid_box(box, side_tools.size(), 1, 24 * scale, group++);
        const Rect caption =
            in_rows ? cut_left(room, room.width * 0.45F) : cut_top(room, room.height * 0.45F);
        page.add(Label{caption.inset(2 * scale), page.env.tr(tool.caption), 19 * scale, Tone::dim,
                       Align::centre, 2});
        int slot = 0;
        for (const SideButton& side : side_buttons) {
            page.button(
                {.name = fmt::format("{}_{}", tool.name, side.name),
                 .box = grid_box(room, side_buttons.size(), 1, 5 * scale, slot++),
                 .icon = side.icon,
                 .enabled = length_towards(puzzle.board, side.way) != tool.disabled_at_length},
                [=](Screen& screen) { reshape(screen, tool.apply(puzzle, side.way)); });
        }
    }
}

} // namespace chimp::ui
