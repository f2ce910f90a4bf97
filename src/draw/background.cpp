#include "items.hpp"

#include <array>

namespace chimp::draw {
namespace {

/// A leaf in a corner of the background. Its length is a fraction of the window's shorter side.
struct Leaf {
    float angle;
    float length;
};

/// These leaves fan out from the bottom left corner, and are rotated for the top right.
constexpr std::array<Leaf, 4> leaf_fan{
    {{-1.42F, 0.3F}, {-0.98F, 0.37F}, {-0.58F, 0.25F}, {-0.2F, 0.3F}}};

/// Draws a leaf with its stalk at (0, 0) and its tip at (1, 0).
void draw_leaf(const Canvas& canvas) {
    const Shape blade = disc({0.5F, 0.75F}, 0.9F) & disc({0.5F, -0.75F}, 0.9F);
    const Shape midrib = taper({{0, 0}, {0.86F, 0}}, 0.018F, 0);
    const Rgba green = canvas.palette().leaf;
    canvas.fill(blade - midrib, linear({0, 0}, faded(green, 0.5F), {1, 0}, green));
}

} // namespace

void draw_background(const Canvas& canvas, ui::Size window) {
    const Palette& palette = canvas.palette();
    const Rect whole{0, 0, window.width, window.height};
    const Point to_corners = Point{window.width, window.height} * 0.72F;
    canvas.fill(
        rounded(whole.inset(-16), 0),
        radial(whole.centre(), to_corners, palette.backdrop_light, palette.backdrop_dark, 0.1F));

    const float side = std::min(window.width, window.height);
    const Canvas bottom_left = canvas.within({0, window.height}, side);
    const Canvas top_right = canvas.within({window.width, 0}, side, pi);
    for (const Canvas& corner : {bottom_left, top_right}) {
        for (const Leaf leaf : leaf_fan) {
            draw_leaf(corner.within({-0.02F, 0.02F}, leaf.length, leaf.angle));
        }
    }
}

} // namespace chimp::draw
