#include "canvas.hpp"
#include "fonts.hpp"
#include "raster/field.hpp"
#include "scenes/scene_cache.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using draw::Shape;

constexpr int ground_side = 150;

draw::Image filled(const Shape& shape) {
    const draw::Area whole{0, 0, ground_side, ground_side};
    draw::DisplayList commands;
    draw::Fonts fonts(draw::FontSource{});
    draw::SceneCache pictures;
    draw::Canvas(commands, whole, draw::palette_for(false), fonts, pictures)
        .fill(shape, draw::white);
    draw::Image image(ground_side, ground_side);
    draw::rasterise(commands, whole, image.target());
    return image;
}

float coverage_in(draw::Pixel pixel) {
    return static_cast<float>(pixel >> 24U) / 255;
}

float painted_area(const Shape& shape) {
    float area = 0;
    for (const draw::Pixel pixel : filled(shape).pixels) {
        area += coverage_in(pixel);
    }
    return area;
}

float distance_to(const draw::Shape& shape, ui::Point point) {
    return draw::distances_to(shape, point, 0).front();
}

TEST_CASE("Shapes cover the areas that geometry says they should") {
    using namespace draw;
    const auto about = [](float area) { return Approx(area).epsilon(0.004); };
    CHECK(painted_area(disc({70.3F, 70.6F}, 50)) == about(pi * 2500));
    CHECK(painted_area(oval({75, 75}, {60, 20})) == about(pi * 1200));
    CHECK(painted_area(ring({75, 75}, 50, 4)) == about(pi * 400));
    CHECK(painted_area(line({{20, 20}, {80, 100}}, 10)) == about(1000 + pi * 25));
    CHECK(painted_area(polygon({{10, 10}, {130, 10}, {60, 110}})) == about(6000));
    CHECK(painted_area(placed(square({}, 1, 0), {75, 75}, 40, 0.5F)) == about(6400));
    CHECK(painted_area(square({75, 75}, 50, 0) - disc({75, 75}, 30)) == about(10000 - pi * 900));
    CHECK(painted_area(placed(mirrored(disc({30, 0}, 20)), {75, 75})) == about(pi * 800));
}

TEST_CASE("A shape moves by parts of a pixel") {
    const draw::Image image = filled(draw::rounded({10.25F, 0, 20, 20}, 0));
    CHECK(coverage_in(image.pixels.at(10 * ground_side + 10)) == Approx(0.75).margin(0.01));
    CHECK(coverage_in(image.pixels.at(10 * ground_side + 30)) == Approx(0.25).margin(0.01));
}

TEST_CASE("A stretched shape keeps an edge of one pixel on every side") {
    const Shape squashed = draw::stretched(draw::disc({}, 20), {0.5F, 2});
    CHECK(distance_to(squashed, {11, 0}) == Approx(1).margin(0.02));
    CHECK(distance_to(squashed, {0, 41}) == Approx(1).margin(0.02));
}

TEST_CASE("A smooth union bridges a gap that a plain union leaves open") {
    const Shape left = draw::disc({-21, 0}, 20);
    const Shape right = draw::disc({21, 0}, 20);
    CHECK(distance_to(left | right, {0, 4}) > 0);
    CHECK(distance_to(draw::smooth_union(left, right, 10), {0, 4}) < 0);
    CHECK(distance_to(draw::smooth_union(left, right, 10), {41, 0}) == Approx(0).margin(0.001));
}

} // namespace
} // namespace chimp::test
