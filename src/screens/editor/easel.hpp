#pragma once

#include "context.hpp"
#include "page.hpp"

#include "chimp/edit/brush.hpp"
#include "chimp/edit/draft.hpp"

namespace chimp::screens {

/// The draft's board and the palette, worked by pointer or by a cursor.
class Easel {
public:
    Easel(Context& context, edit::Draft& draft) : context_(context), draft_(draft) {}

    void point(const Pointer& pointer);

    /// False for what it has no use for, such as an arrow that leads off the board.
    bool steer(Command command);
    void erase_at_cursor();

    /// Ends a stroke, and puts a lifted piece back. True if there was either.
    bool let_go();

    /// Fixes where the board lies, for this frame and the input that follows it.
    Grid place(Rect room);

    void show_board(Page& page, bool focused) const;
    void show_palette(Page& page, Rect box);

private:
    const Board& board() const { return draft_.puzzle().board; }
    Cell cursor() const;
    void paint(Cell cell, edit::Brush brush);
    void paint_towards(Point to);
    void lift_or_drop(Cell cell);

    Context& context_;
    edit::Draft& draft_;
    Grid grid_;
    edit::Brush brush_{edit::Tool::ball, Colour::red};
    std::optional<edit::Brush> stroke_; ///< What the pressed pointer paints.
    std::optional<Cell> lifted_;
    std::optional<Point> pointer_;
    Cell cursor_;
};

} // namespace chimp::screens
