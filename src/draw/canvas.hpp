#pragma once

#include "palette.hpp"
#include "raster/display_list.hpp"

namespace chimp::draw {

class Fonts;
class SceneCache;

/// Appends draw commands to a display list, converting from its own coordinates to pixels. A copy
/// of a canvas appends to the same list.
class Canvas {
public:
    /// A new canvas measures in pixels. Commands that fall outside `visible` are dropped.
    Canvas(DisplayList& commands, Area visible, const Palette& palette, Fonts& fonts,
           SceneCache& scenes);

    const Palette& palette() const { return *palette_; }
    Fonts& fonts() const { return *fonts_; }

    /// Returns a canvas whose (0, 0) is at `origin` and whose unit is `scale` of this one's units.
    Canvas within(Point origin, float scale = 1, float angle = 0) const;

    /// Returns a canvas on which text is enlarged by up to this factor, where it has room.
    Canvas with_text_growth(float growth) const;
    float text_growth() const { return text_growth_; }

    /// Returns the size of one pixel in this canvas's units.
    float pixel() const { return 1 / scale_; }

    /// Returns an outline's width, raised to at least a pixel and thickened in high contrast.
    float line_width(float plain) const;

    /// Moves the box's sides to the nearest pixel boundaries, so that they are drawn sharply.
    Rect snapped(Rect box) const;

    void fill(Shape shape, Shading shading) const { blur(std::move(shape), shading, 0); }

    /// Fills the shape with an edge that fades out over a width of `softness`.
    void blur(Shape shape, Shading shading, float softness) const;

    /// Fills the shape and draws an outline just inside its edge.
    void fill_outlined(Shape shape, Shading shading, Rgba edge, float width) const;

    /// Draws text with the left end of its baseline on the pixel nearest to `start`.
    void fill_mask(std::shared_ptr<const TextMask> mask, Point start, Rgba colour) const;

    /// Fills the box with a scene that is painted at that size. The canvas must not be rotated.
    void fill_with_scene(Rect box, float corner, ui::Scene scene, bool is_calmed = false) const;

private:
    Point to_pixels(Point point) const;
    void record(DrawCommand command) const;

    DisplayList* commands_;
    Area visible_;
    const Palette* palette_;
    Fonts* fonts_;
    SceneCache* scenes_;
    Point origin_;
    float scale_ = 1;
    float angle_ = 0;
    float text_growth_ = 1;
};

} // namespace chimp::draw
