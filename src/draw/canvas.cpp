#include "canvas.hpp"

#include "scenes/scene_cache.hpp"

namespace chimp::draw {
namespace {

/// Pixel coordinates are clamped to this, so that adding them cannot overflow an int.
constexpr float coordinate_limit = 1e6F;

int pixel_index(float coordinate) {
    return static_cast<int>(coordinate > -coordinate_limit ? std::min(coordinate, coordinate_limit)
                                                           : -coordinate_limit);
}

Area area_around(Rect box) {
    const int x = pixel_index(std::floor(box.x));
    const int y = pixel_index(std::floor(box.y));
    return {x, y, pixel_index(std::ceil(box.right())) - x,
            pixel_index(std::ceil(box.bottom())) - y};
}

Rgba clamped(Rgba colour) {
    return {saturate(colour.red), saturate(colour.green), saturate(colour.blue),
            saturate(colour.alpha)};
}

} // namespace

Canvas::Canvas(DisplayList& commands, Area visible, const Palette& palette, Fonts& fonts,
               SceneCache& scenes)
    : commands_(&commands), visible_(visible), palette_(&palette), fonts_(&fonts),
      scenes_(&scenes) {}

Canvas Canvas::within(Point origin, float scale, float angle) const {
    Canvas inner = *this;
    inner.origin_ = to_pixels(origin);
    inner.scale_ *= scale;
    inner.angle_ += angle;
    return inner;
}

Canvas Canvas::with_text_growth(float growth) const {
    Canvas grown = *this;
    grown.text_growth_ = growth;
    return grown;
}

float Canvas::line_width(float plain) const {
    return std::max(plain, pixel()) * palette_->line_weight;
}

Rect Canvas::snapped(Rect box) const {
    const auto snap = [this](Point point) {
        const Point exact = to_pixels(point);
        return point + (Point{std::round(exact.x), std::round(exact.y)} - exact) * pixel();
    };
    const Point first = snap({box.x, box.y});
    const Point last = snap({box.right(), box.bottom()});
    return {first.x, first.y, last.x - first.x, last.y - first.y};
}

void Canvas::blur(Shape shape, Shading shading, float softness) const {
    if (!(scale_ > 0 && shape.bounds.width > 0 && shape.bounds.height > 0)) {
        return;
    }
    DrawCommand command{.shading = shading,
                        .softness = softness * scale_,
                        .shape = placed(std::move(shape), origin_, scale_, angle_)};
    if (shading.type != Shading::Type::solid) {
        const float turn = shading.type == Shading::Type::linear ? angle_ : 0;
        command.shading.origin = to_pixels(shading.origin);
        command.shading.extent = rotated(shading.extent, unit_vector(turn) * scale_);
    }
    const Rect reach = command.shape.bounds.inset(-command.edge_width() / 2);
    command.area = overlap(area_around(reach), visible_);
    record(std::move(command));
}

void Canvas::fill_outlined(Shape shape, Shading shading, Rgba edge, float width) const {
    fill(shape, edge);
    fill(grown(std::move(shape), -width), shading);
}

void Canvas::fill_mask(std::shared_ptr<const TextMask> mask, Point start, Rgba colour) const {
    const Point exact = to_pixels(start);
    // A half rounds the same way above the top edge, so text that spans two bands is not torn.
    const Area area{pixel_index(std::round(exact.x)),
                    pixel_index(std::floor(exact.y + 0.5F)) - mask->baseline, mask->width,
                    mask->height};
    record({.area = area, .shading = colour, .mask = std::move(mask)});
}

void Canvas::fill_with_scene(Rect box, float corner, ui::Scene scene, bool is_calmed) const {
    const Point first = to_pixels({box.x, box.y});
    const Rect exact{first.x, first.y, box.width * scale_, box.height * scale_};
    // The inset stops a rounding error from adding a row or a column to a snapped box.
    const Area area = area_around(exact.inset(0.01F));
    const bool is_huge = area.width > 2 * visible_.width || area.height > 2 * visible_.height;
    if (!is_huge && !overlap(area, visible_).empty()) {
        record({.area = area,
                .shape = rounded(exact, corner * scale_),
                .picture = scenes_->of(scene, area.width, area.height, is_calmed)});
    }
}

Point Canvas::to_pixels(Point point) const {
    return origin_ + rotated(point, unit_vector(angle_) * scale_);
}

void Canvas::record(DrawCommand command) const {
    command.shading.first = clamped(command.shading.first);
    command.shading.last = clamped(command.shading.last);
    const bool clear = command.shading.first.alpha == 0 && command.shading.last.alpha == 0;
    if (!clear && !overlap(command.area, visible_).empty()) {
        commands_->push_back(std::make_shared<const DrawCommand>(std::move(command)));
    }
}

} // namespace chimp::draw
