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

/// A compact window has room for the button's words. Any other shows them as its tooltip.
void add_worded_button(Page& page, Button button, const std::string& words, Handler press) {
    button.text = page.env.is_compact() ? words : "";
    page.button(std::move(button), std::move(press), page.env.is_compact() ? "" : words);
}

void add_turn_and_mirror(Page& page, Rect turn, Rect mirror, const Puzzle& puzzle,
                         const Reshape& reshape) {
    const i18n::Translator& tr = page.env.tr;
    add_worded_button(page, {"turn", turn, "", Icon::turn},
                      tr.in_context("change the board", "Turn"),
                      [=](Screen& screen) { reshape(screen, edit::rotate_clockwise(puzzle)); });
    add_worded_button(page, {"mirror", mirror, "", Icon::mirror},
                      tr.in_context("change the board", "Mirror"),
                      [=](Screen& screen) { reshape(screen, edit::mirror(puzzle)); });
}

void add_sides_switch(Page& page, Rect box, bool is_on, const Handler& toggle) {
    add_worded_button(page,
                      {"sides", box, "", Icon::move, is_on ? Emphasis::selected : Emphasis::plain},
                      page.env.tr("Grow or shift on any side"), toggle);
}

} // namespace

void add_shape_buttons(Page& page, Rect row, const Puzzle& puzzle, const Reshape& reshape,
                       bool shows_side_buttons, const Handler& toggle_side_buttons) {
    const float gap = 24 * page.env.scale();
    const Rect sides = cut_right(row, row.height, 6 * page.env.scale());
    const Rect mirror = cut_right(row, row.height, 6 * page.env.scale());
    const Rect turn = cut_right(row, row.height, gap);
    add_size_stepper(page, grid_box(row, 2, 1, gap, 0), Direction::right, puzzle, reshape);
    add_size_stepper(page, grid_box(row, 2, 1, gap, 1), Direction::down, puzzle, reshape);
    add_turn_and_mirror(page, turn, mirror, puzzle, reshape);
    add_sides_switch(page, sides, shows_side_buttons, toggle_side_buttons);
}

void add_shape_panel(Page& page, Rect panel, const Puzzle& puzzle, const Reshape& reshape,
                     bool shows_side_buttons, const Handler& toggle_side_buttons) {
    const float gap = 4 * page.env.scale();
    const Rect sides = cut_bottom(panel, grid_box(panel, 1, 4, gap, 0).height, gap);
    if (shows_side_buttons) {
        add_side_buttons(page, panel, puzzle, reshape);
    } else {
        add_size_stepper(page, grid_box(panel, 1, 3, gap, 0), Direction::right, puzzle, reshape);
        add_size_stepper(page, grid_box(panel, 1, 3, gap, 1), Direction::down, puzzle, reshape);
        add_turn_and_mirror(page, grid_box(panel, 2, 3, gap, 4), grid_box(panel, 2, 3, gap, 5),
                            puzzle, reshape);
    }
    add_sides_switch(page, sides, shows_side_buttons, toggle_side_buttons);
}

void add_side_buttons(Page& page, Rect box, const Puzzle& puzzle, const Reshape& reshape) {
    const float scale = page.env.scale();
    const float gap = (page.env.is_compact() ? 4.0F : 5.0F) * scale;
    const float caption_share = page.env.is_compact() ? 0.4F : 0.45F;
    const bool in_rows = has_three_rows(box);
    int group = 0;
    for (const SideTool& tool : side_tools) {
        Rect room = in_rows ? grid_box(box, 1, side_tools.size(), gap, group++)
                            : grid_box(box, side_tools.size(), 1, 24 * scale, group++);
        const Rect caption = in_rows ? cut_left(room, room.width * caption_share)
                                     : cut_top(room, room.height * 0.45F);
        page.add(Label{caption.inset(2 * scale), page.env.tr(tool.caption), 19 * scale, Tone::dim,
                       Align::centre, 2});
        int slot = 0;
        for (const SideButton& side : side_buttons) {
            page.button(
                {.name = fmt::format("{}_{}", tool.name, side.name),
                 .box = grid_box(room, side_buttons.size(), 1, gap, slot++),
                 .icon = side.icon,
                 .enabled = length_towards(puzzle.board, side.way) != tool.disabled_at_length},
                [=](Screen& screen) { reshape(screen, tool.apply(puzzle, side.way)); });
        }
    }
}

} // namespace chimp::ui
