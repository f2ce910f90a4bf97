#include "chimp/draw/painter.hpp"
#include "palette.hpp"
#include "raster/shape.hpp"
#include "support/catch.hpp"

#include <numeric>

// These tests paint one cell, about as small as the game shows any, and measure its greys.

namespace chimp::test {
namespace {

constexpr int cell_pixels = 40;
constexpr float cell_width = cell_pixels;
constexpr ui::Point cell_middle{cell_width / 2, cell_width / 2};

/// A painted cell. Places in it are measured in cells from its centre.
struct PaintedCell {
    draw::Image image{cell_pixels, cell_pixels};

    draw::Rgba at(ui::Point place) const {
        const ui::Point pixel = cell_middle + place * cell_width;
        return draw::rgb(image.pixels.at(static_cast<std::size_t>(pixel.y) * cell_pixels +
                                         static_cast<std::size_t>(pixel.x)));
    }

    float grey(ui::Point place) const { return draw::luma(at(place)); }

    /// Returns the greys of a square in the middle, from the darkest to the lightest.
    std::vector<float> greys(float half_side) const {
        std::vector<float> all;
        for (float y = -half_side; y < half_side; y += 1 / cell_width) {
            for (float x = -half_side; x < half_side; x += 1 / cell_width) {
                all.push_back(grey({x, y}));
            }
        }
        std::ranges::sort(all);
        return all;
    }

    float spread(float half_side) const {
        const std::vector<float> all = greys(half_side);
        return all.back() - all.front();
    }

    float mean() const {
        const std::vector<float> all = greys(0.45F);
        return std::reduce(all.begin(), all.end()) / static_cast<float>(all.size());
    }

    float blueness() const { return at({}).blue - at({}).red; }
};

class CellPainter {
public:
    explicit CellPainter(std::optional<ui::Scene> scene) : scene_(scene) {}

    PaintedCell operator()(Tile tile, const std::optional<ui::Item>& piece = {}) {
        ui::View view{.scene = scene_};
        view.add(ui::Swatch{tile, cell_middle, cell_width});
        if (piece) {
            view.add(*piece);
        }
        painter_.paint(view, 1, last_.image.target());
        return last_;
    }

private:
    std::optional<ui::Scene> scene_;
    draw::Painter painter_{draw::FontSource{}};
    PaintedCell last_;
};

/// Returns the most that a piece changes the grey on a straight path.
float contrast_along(const PaintedCell& bare, const PaintedCell& with, ui::Point from,
                     ui::Point to) {
    float most = 0;
    for (const ui::Point place : draw::sampled(12, [=](float t) { return between(from, to, t); })) {
        most = std::max(most, std::abs(with.grey(place) - bare.grey(place)));
    }
    return most;
}

/// Returns the contrast of a round piece's edge, between two radii, where it is weakest.
float edge_contrast(const PaintedCell& bare, const PaintedCell& with, float inner, float outer) {
    constexpr int rays = 12;
    float least = 1;
    for (int ray = 0; ray < rays; ++ray) {
        const ui::Point way = draw::unit_vector(2 * draw::pi * draw::fraction(ray, rays));
        least = std::min(least, contrast_along(bare, with, way * inner, way * outer));
    }
    return least;
}

/// Returns every scene, and then none for the plain board.
std::vector<std::optional<ui::Scene>> every_board() {
    std::vector<std::optional<ui::Scene>> all(ui::scene_names.size() + 1);
    for (std::size_t i = 0; i < ui::scene_names.size(); ++i) {
        all[i] = ui::nth_scene(i);
    }
    return all;
}

draw::Image painted_tray(std::optional<ui::Scene> scene, bool high_contrast) {
    Board board(2, 1);
    board.set({1, 0}, {Ground::wall});
    ui::View view{.high_contrast = high_contrast, .scene = scene};
    // The rim reaches past every edge of the picture, so none of the backdrop shows.
    view.add(ui::Tray{board, {{3, 3}, cell_width}});
    draw::Image image(2 * cell_pixels + 6, cell_pixels + 6);
    draw::Painter({}).paint(view, 1, image.target());
    return image;
}

TEST_CASE("On every board the floor is quiet, and unlike ice, walls and filters") {
    const auto scene = GENERATE(from_range(every_board()));
    CAPTURE(scene ? name(*scene) : "plain");
    CellPainter paint(scene);
    const PaintedCell floor = paint({});
    const PaintedCell ice = paint({Ground::ice});
    CHECK(floor.spread(0.38F) < 0.08F);
    CHECK(floor.mean() > 0.8F);
    CHECK(ice.spread(0.38F) > (scene ? 0.22F : 0.1F));
    CHECK(floor.mean() - ice.mean() > 0.04F);
    CHECK(ice.blueness() - floor.blueness() > 0.2F);
    CHECK(ice.mean() - paint({Ground::wall}).mean() > 0.3F);
    for (const Colour primary : primaries) {
        CAPTURE(name(primary));
        CHECK(paint({Ground::filter, primary}).spread(0.2F) > 0.45F);
    }
}

TEST_CASE("On every board, pieces of every colour stand out in greyscale from floor and ice") {
    const auto scene = GENERATE(from_range(every_board()));
    const Ground ground = GENERATE(Ground::floor, Ground::ice);
    CellPainter paint(scene);
    const PaintedCell bare = paint({ground});
    for (const Colour colour : colours) {
        CAPTURE(scene ? name(*scene) : "plain", ground == Ground::ice, name(colour));
        const auto marker = [&](ui::MarkerKind kind) {
            return paint({ground}, ui::Marker{kind, cell_middle, cell_width, colour});
        };
        const PaintedCell ball =
            paint({ground}, ui::SoftBall{cell_middle, ui::ball_radius * cell_width, colour});
        const PaintedCell ring = paint({.ground = ground, .ring = colour});
        const PaintedCell rail =
            paint({ground},
                  ui::Rail{{0, cell_middle.y}, {cell_width, cell_middle.y}, cell_width, colour});
        CHECK(edge_contrast(bare, ball, 0.3F, 0.42F) > 0.2F);
        CHECK(edge_contrast(bare, ring, 0.34F, 0.47F) > 0.25F);
        CHECK(ring.spread(0.22F) > 0.3F);
        CHECK(contrast_along(bare, rail, {0, -0.08F}, {0, 0.08F}) > 0.2F);
        CHECK(edge_contrast(bare, marker(ui::MarkerKind::home), 0.05F, 0.15F) > 0.2F);
        CHECK(edge_contrast(bare, marker(ui::MarkerKind::stop), 0.05F, 0.15F) > 0.2F);
        CHECK(edge_contrast(bare, marker(ui::MarkerKind::push), 0.14F, 0.32F) > 0.2F);
    }
}

TEST_CASE("A ring's badge gives each of its marks room to be read") {
    CellPainter paint({});
    for (const Colour colour : colours) {
        CAPTURE(name(colour));
        // The badge is drawn so that the row through the middle of the picture crosses its marks.
        const PaintedCell badge =
            paint({}, ui::Marker{ui::MarkerKind::ring_badge,
                                 cell_middle + ui::Point{0.29F, -0.09F} * cell_width, cell_width,
                                 colour});
        std::string row;
        for (float x = -0.49F; x < 0.5F; x += 1 / cell_width) {
            row += badge.grey({x, 0}) < 0.6F ? '#' : ' ';
        }
        CAPTURE(row);
        CHECK(std::ranges::count(row, '#') >= 4 * primary_count(colour));
    }
}

TEST_CASE("Each scene has its own board, except in high contrast") {
    std::vector<draw::Image> seen;
    for (const std::optional<ui::Scene> scene : every_board()) {
        const draw::Image tray = painted_tray(scene, false);
        for (const draw::Image& other : seen) {
            const auto same =
                std::inner_product(tray.pixels.begin(), tray.pixels.end(), other.pixels.begin(),
                                   std::size_t{0}, std::plus{}, std::equal_to{});
            CHECK(same < tray.pixels.size() / 50);
        }
        seen.push_back(tray);
        CHECK((painted_tray(scene, true) == painted_tray({}, true)));
    }
}

} // namespace
} // namespace chimp::test
