#include "editor/draft_board.hpp"

#include "board/board_art.hpp"
#include "editor/editor_layout.hpp"
#include "kit/layout.hpp"

#include "chimp/rules/notation.hpp"

#include <utility>

namespace chimp::ui {

using edit::Brush;
using edit::Tool;

constexpr float coordinate_margin = 22;

Grid DraftBoard::grid() const {
    Rect room = editor_layout(env_).board;
    cut_top(room, coordinate_margin * env_.scale());
    cut_left(room, coordinate_margin * env_.scale());
    const Size size = tray_size(board(), {room.width, room.height}, 110 * env_.scale());
    return grid_in(board(), centred(room.centre(), size));
}

Cell DraftBoard::cursor() const {
    return {std::min(cursor_.x(), board().width() - 1),
            std::min(cursor_.y(), board().height() - 1)};
}

void DraftBoard::paint(Cell cell, Brush brush) {
    if (!board().contains(cell)) {
        return;
    }
    const Puzzle changed = edit::painted(draft_.puzzle(), cell, brush);
    if (changed != draft_.puzzle()) {
        draft_.change(changed);
        cues_.sound(brush.tool == Tool::ball ? Cue::pick_up : Cue::put_down, brush.colour);
    }
}

/// A fast pointer skips cells between two events, so this paints the whole line between them.
void DraftBoard::paint_towards(Point to) {
    const Point from = pointer_.value_or(to);
    const int steps = std::clamp(static_cast<int>(2 * length(to - from) / grid().cell) + 1, 1, 200);
    for (int step = 1; step <= steps; ++step) {
        const float part = static_cast<float>(step) / static_cast<float>(steps);
        paint(cell_at(grid(), between(from, to, part)), stroke_.value());
    }
}

void DraftBoard::lift_or_drop(Cell cell) {
    const std::optional<Cell> from = std::exchange(lifted_, std::nullopt);
    if (!board().contains(cell)) {
        return;
    }
    if (from && board().contains(*from)) {
        draft_.begin_undo_step();
        draft_.change(edit::moved(draft_.puzzle(), *from, cell));
        cues_.sound(Cue::put_down);
    } else if (const Brush piece = edit::top_piece(draft_.puzzle(), cell);
               piece.tool != Tool::floor) {
        lifted_ = cell;
        cues_.sound(Cue::pick_up, piece.colour);
    }
}

void DraftBoard::point(const Pointer& pointer) {
    const Cell cell = cell_at(grid(), pointer.at);
    if (pointer.phase == Phase::down && board().contains(cell)) {
        cancel_gesture();
        pointer_ = pointer.at;
        cursor_ = cell;
        draft_.begin_undo_step();
        if (palette_.brush().tool == Tool::move && !pointer.secondary) {
            lift_or_drop(cell);
        } else {
            stroke_ = pointer.secondary ? Brush{Tool::erase} : palette_.brush();
        }
    }
    if (stroke_) {
        paint_towards(pointer.at);
    }
    pointer_ = pointer.at;
    if (pointer.phase == Phase::up) {
        if (lifted_) {
            lift_or_drop(cell);
        }
        stroke_.reset();
        pointer_ = pointer.touch ? std::nullopt : pointer_;
    }
}

bool DraftBoard::handle_command(Command command) {
    if (const std::optional<Direction> way = direction_of(command.action)) {
        const bool stays = board().contains(next(cursor(), *way));
        cursor_ = stays ? next(cursor(), *way) : cursor();
        return stays || command.repeat || lifted_;
    }
    if (command.action == Action::next || command.action == Action::previous) {
        cancel_gesture();
        palette_.step(command.action == Action::next ? 1 : -1);
        return true;
    }
    if (command.action != Action::confirm || command.repeat) {
        return false;
    }
    draft_.begin_undo_step();
    if (palette_.brush().tool == Tool::move) {
        lift_or_drop(cursor());
    } else {
        paint(cursor(), palette_.brush());
    }
    return true;
}

void DraftBoard::erase_at_cursor() {
    cancel_gesture();
    draft_.begin_undo_step();
    paint(cursor(), {Tool::erase});
}

bool DraftBoard::cancel_gesture() {
    const bool held = stroke_ || lifted_;
    stroke_.reset();
    lifted_.reset();
    return held;
}

void DraftBoard::show_coordinates(Page& page) const {
    const Grid cells = grid();
    const float room = coordinate_margin * env_.scale();
    const float away = tray_rim * cells.cell + 0.55F * room;
    const auto add = [&](Point centre, const std::string& text) {
        page.add(Label{centred(centre, {2 * room, room}), text, 0.72F * room, Tone::dim});
    };
    for (int x = 0; x < board().width(); ++x) {
        add({cells.centre({x, 0}).x, cells.origin.y - away}, name(Cell{x, 0}).substr(0, 1));
    }
    for (int y = 0; y < board().height(); ++y) {
        add({cells.origin.x - away, cells.centre({0, y}).y}, name(Cell{0, y}).substr(1));
    }
}

void DraftBoard::show_board(Page& page, bool focused) const {
    std::optional<Cell> target;
    if (env_.shows_focus()) {
        target = focused ? std::optional(cursor()) : std::nullopt;
    } else if (pointer_ && board().contains(cell_at(grid(), *pointer_))) {
        target = cell_at(grid(), *pointer_);
    }
    const bool is_carrying = target && lifted_ && board().contains(*lifted_);
    const Puzzle shown =
        is_carrying ? edit::moved(draft_.puzzle(), *lifted_, *target) : draft_.puzzle();
    add_position(page.view, {shown.board, shown.start, grid()});
    if (target) {
        page.add(Highlight{grid().box(*target),
                           is_carrying ? HighlightKind::hint : HighlightKind::focus});
    }
}

} // namespace chimp::ui
