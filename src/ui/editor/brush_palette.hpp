#pragma once

#include "kit/page.hpp"

#include "chimp/edit/brush.hpp"

namespace chimp::ui {

/// The editor's brushes. A ball or ring is picked by hue, and two switches add white and black.
class BrushPalette {
public:
    edit::Brush brush() const { return mixed_with_neutrals(chosen_); }

    /// Selects a brush's button. For a ball or a ring, `button` has the hue without white or black.
    void choose(edit::Brush button) { chosen_ = button; }
    void step(int by);
    void toggle_neutral(Colour neutral);

    void show(Page& page, Rect box, const HandlerOf<edit::Brush>& on_brush,
              const HandlerOf<Colour>& on_switch) const;

private:
    edit::Brush mixed_with_neutrals(edit::Brush button) const;
    void add_brush(Page& page, Rect slot, edit::Brush button, const Handler& press) const;

    edit::Brush chosen_{edit::Tool::ball, Colour::red};
    Colour neutrals_ = Colour::none;
};

} // namespace chimp::ui
