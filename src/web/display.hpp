#pragma once

#include "chimp/draw/painter.hpp"
#include "host.hpp"

namespace chimp::web {

/// Paints views, and gives the page the pixels that have changed.
class Display {
public:
    explicit Display(Value page) : page_(std::move(page)) {}

    draw::Painter& painter() { return painter_; }

    /// The size is the canvas's, in the screen's own pixels. The page has just cleared it.
    void resize(int width, int height);

    void show(const ui::View& view);

private:
    Value page_;
    draw::Painter painter_{draw::FontSource{}};
    draw::Image image_;
    std::vector<draw::Pixel> rgba_;
};

/// Returns a part of the image as the bytes of an ImageData, which lie in `buffer`.
Value rgba_of(const draw::Image& image, draw::Area area, std::vector<draw::Pixel>& buffer);

} // namespace chimp::web
