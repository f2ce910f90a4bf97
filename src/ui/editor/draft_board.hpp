#pragma once

#include "editor/brush_palette.hpp"
#include "kit/cues.hpp"

#include "chimp/edit/draft.hpp"

namespace chimp::ui {

/// Shows the draft's board, and edits it with the pointer or with a keyboard or gamepad cursor.
class DraftBoard {
public:
    DraftBoard(const Environment& env, Cues& cues, edit::Draft& draft, BrushPalette& palette)
        : env_(env), cues_(cues), draft_(draft), palette_(palette) {}

    void point(const Pointer& pointer);

    /// Returns false if the command was not used, as for an arrow that leads off the board.
    bool handle_command(Command command);
    void erase_at_cursor();

    /// Ends a stroke, or puts a lifted piece back. Returns true if there was either.
    bool cancel_gesture();

    Grid grid() const;

    void show_coordinates(Page& page) const;
    void show_board(Page& page, bool focused) const;

private:
    const Board& board() const { return draft_.puzzle().board; }
    Cell cursor() const;
    void paint(Cell cell, edit::Brush brush);
    void paint_towards(Point to);
    void lift_or_drop(Cell cell);

    const Environment& env_;
    Cues& cues_;
    edit::Draft& draft_;
    BrushPalette& palette_;
    std::optional<edit::Brush> stroke_; ///< The brush in use while the pointer is held down.
    std::optional<Cell> lifted_;        ///< The cell whose piece is being moved.
    std::optional<Point> pointer_;
    Cell cursor_;
};

} // namespace chimp::ui
