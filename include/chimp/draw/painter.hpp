#pragma once

#include "chimp/draw/font_source.hpp"
#include "chimp/draw/pixels.hpp"
#include "chimp/ui/view.hpp"

#include <memory>
#include <vector>

namespace chimp::draw {

/// Turns views into pixels, with no help from a GPU. It starts and stops SDL2_ttf by itself.
class Painter {
public:
    explicit Painter(FontSource fonts);
    ~Painter();

    /// False if no font opens, in which case all but text is painted.
    bool has_font();

    /// The width of one line of any bytes, at this size of lettering.
    float text_width(std::string_view text, float size);

    /// Paints what differs from the last view and returns those areas, which do not overlap.
    /// The target must still hold the last picture, unless its address or size has changed.
    /// `density` is pixels to one unit of the view. Every pixel comes out opaque.
    /// When the view's `arrival` falls, a fade from the last picture begins, if that is still
    /// there.
    std::vector<Area> paint(const ui::View& view, float density, Target target);

    /// Makes the next paint() cover the whole target.
    void invalidate();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The application's icon, `size` pixels square. Its alpha is not premultiplied.
Image paint_icon(int size);

} // namespace chimp::draw
