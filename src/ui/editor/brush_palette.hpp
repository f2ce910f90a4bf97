#pragma once

#include "kit/page.hpp"

#include "chimp/edit/brush.hpp"

namespace chimp::ui {

/// The editor's brushes. A ball or a ring is picked by its hue, and two switches add white and
/// black.
class BrushPalette {
public:
    edit::Brush brush() const { return mixed_with_neutrals(chosen_); }

    /// Selects a button. The colour of a ball's or ring's button is its hue, without white or
    /// black.
    void choose(edit::Brush button) { chosen_ = button; }

    /// Chooses the next button for 1, and the one before for -1.
    void step(int by);

    void toggle(Colour neutral);

    void show(Page& page, Rect box, const HandlerOf<edit::Brush>& on_brush,
              const HandlerOf<Colour>& on_switch) const;

private:
    static constexpr int rows = 2;

    edit::Brush mixed_with_neutrals(edit::Brush button) const;
    void add_brush(Page& page, Rect slot, edit::Brush button, const Handler& press) const;
    void add_switch(Page& page, Rect slot, Colour neutral, const Handler& press) const;

    edit::Brush chosen_{edit::Tool::ball, Colour::red};
    Colour neutrals_ = Colour::none;
};

} // namespace chimp::ui
