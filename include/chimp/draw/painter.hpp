#pragma once

#include "chimp/draw/font_source.hpp"
#include "chimp/draw/pixels.hpp"
#include "chimp/ui/picture.hpp"
#include "chimp/ui/view.hpp"

#include <memory>
#include <vector>

namespace chimp::draw {

/// Rasterises views in software.
class Painter {
public:
    explicit Painter(const FontSource& fonts);
    ~Painter();

    /// Returns false if no font opens, in which case everything except text is painted.
    bool has_font();

    /// Names the font families to try first for letters that the game's own fonts lack, between
    /// commas. Japanese and Chinese draw many of the same letters differently.
    void prefer_fonts(std::string_view families);

    /// Measures one line of text at a font size. The text need not be valid UTF-8.
    float text_width(std::string_view text, float size);

    /// Repaints what differs from the last view and returns the damage rectangles, which do not
    /// overlap. The target must still hold the last frame, unless its address or size has changed.
    /// `density` is the number of pixels in one unit of the view. Every pixel comes out opaque.
    /// When the view's `arrival` falls, the last frame, if it is still there, fades into the new
    /// one.
    std::vector<Area> paint(const ui::View& view, float density, Target target);

    /// Paints as many of the picture's rows, from `top` down, as are cheap to hold at once.
    Image paint_band(const ui::Picture& picture, int top);

    /// Makes the next paint() cover the whole target.
    void invalidate();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// Paints the application's icon, `size` pixels square. Its alpha is not premultiplied.
Image paint_icon(int size);

} // namespace chimp::draw
