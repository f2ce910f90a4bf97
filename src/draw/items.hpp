#pragma once

#include "canvas.hpp"
#include "chimp/ui/view.hpp"

// How each item of a view is drawn. A new kind of item needs one more draw() here.

namespace chimp::draw {

/// Calls the draw() for one item of the view.
void draw_item(const Canvas& canvas, const ui::Item& item, const ui::View& view);

void draw(const Canvas& canvas, const ui::Label& label);
void draw(const Canvas& canvas, const ui::Symbol& symbol);
void draw(const Canvas& canvas, const ui::Panel& panel);
void draw(const Canvas& canvas, const ui::Button& button);
void draw(const Canvas& canvas, const ui::Counter& counter);
void draw(const Canvas& canvas, const ui::Bubble& bubble);
void draw(const Canvas& canvas, const ui::Chimp& chimp);
void draw(const Canvas& canvas, const ui::Tray& tray);
void draw(const Canvas& canvas, const ui::Swatch& swatch);
void draw(const Canvas& canvas, const ui::Thumbnail& thumbnail);
void draw(const Canvas& canvas, const ui::SoftBall& ball);
void draw(const Canvas& canvas, const ui::Rail& rail);
void draw(const Canvas& canvas, const ui::Marker& marker);
void draw(const Canvas& canvas, const ui::Highlight& highlight);
void draw(const Canvas& canvas, const ui::Speck& speck);
void draw(const Canvas& canvas, const ui::TubeGlass& tube);
void draw(const Canvas& canvas, const ui::Trail& trail);
void draw(const Canvas& canvas, const ui::Stone& stone);
void draw(const Canvas& canvas, const ui::ScenePicture& picture);
void draw(const Canvas& canvas, const ui::Banana& banana);
void draw(const Canvas& canvas, const ui::Branch& branch);
void draw(const Canvas& canvas, const ui::GhostHand& hand);

/// It fuses the ball nearest to it on each side.
void draw(const Canvas& canvas, const ui::Neck& neck, const std::vector<ui::SoftBall>& balls);

/// The leafy green behind everything. It covers the whole window and is opaque.
void draw_background(const Canvas& canvas, ui::Size window);

/// A slab with its side showing for `depth` below its top, and a shadow.
void draw_slab(const Canvas& canvas, const Shape& top, float depth, Rgba face);

/// In a square of 1 about (0, 0).
Shape banana_shape();

/// On a head whose middle is (0, 0).
void draw_hat(const Canvas& canvas, ui::Scene scene);

void draw_icon(const Canvas& canvas, ui::Icon icon, Point centre, float size, Rgba colour);

/// The chimp's face on a rounded square, `size` a side, with its corner at (0, 0).
void draw_portrait(const Canvas& canvas, float size);

} // namespace chimp::draw
