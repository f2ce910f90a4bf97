#pragma once

#include "canvas.hpp"
#include "chimp/ui/view.hpp"

// Each kind of item in a view has an overload of draw(), which is declared here.

namespace chimp::draw {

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
void draw(const Canvas& canvas, const ui::Particle& particle);
void draw(const Canvas& canvas, const ui::TubeGlass& tube);
void draw(const Canvas& canvas, const ui::Trail& trail);
void draw(const Canvas& canvas, const ui::Stone& stone);
void draw(const Canvas& canvas, const ui::ScenePicture& picture);
void draw(const Canvas& canvas, const ui::Banana& banana);
void draw(const Canvas& canvas, const ui::Branch& branch);
void draw(const Canvas& canvas, const ui::GhostHand& hand);
void draw(const Canvas& canvas, const ui::Trophy& trophy);

/// Draws the nearest ball on each side of the neck merging into one blob.
void draw(const Canvas& canvas, const ui::Neck& neck, const std::vector<ui::SoftBall>& balls);

/// Covers the whole window with the opaque green background that is used when there is no scene.
void draw_background(const Canvas& canvas, ui::Size window);

/// Draws `top` as a raised slab, with its side showing for `depth` below it and a drop shadow.
void draw_slab(const Canvas& canvas, const Shape& top, float depth, Rgba face,
               Rgba underside = slab_underside);

/// Returns the symbols that identify a colour or a tint in greyscale, sized for a ball of radius 1
/// at (0, 0). The symbols of the primaries in `pulsing` are enlarged by `pulse`, from 0 to 1.
Shape marks_of(const ui::Paint& paint, Colour pulsing = Colour::none, float pulse = 0);

/// Returns a banana that fits a unit square centred on (0, 0).
Shape banana_shape();

/// Draws a leaf with its stalk at (0, 0) and its tip at (1, 0).
void draw_green_leaf(const Canvas& canvas);

/// Draws the hat that belongs to a scene, on a head whose centre is (0, 0).
void draw_hat(const Canvas& canvas, ui::Scene scene);

void draw_icon(const Canvas& canvas, ui::Icon icon, Point centre, float size, Rgba colour);

/// Draws the chimp's face on a rounded square that runs from (0, 0) to (size, size).
void draw_portrait(const Canvas& canvas, float size);

} // namespace chimp::draw
