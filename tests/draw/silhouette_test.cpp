#include "scenes/silhouette.hpp"
#include "support/catch.hpp"

#include <limits>
#include <random>

namespace chimp::test {
namespace {

/// Neither is a multiple of the size of a group of pixels or of a band of rows.
constexpr int silhouette_width = 43;
constexpr int silhouette_height = 37;

draw::Image filled_in_white(const draw::Points& corners) {
    draw::Silhouette silhouette(silhouette_width, silhouette_height);
    silhouette.add(corners);
    draw::Image image(silhouette_width, silhouette_height);
    silhouette.fill(image.target(), draw::white);
    return image;
}

/// Returns how much of a pixel is inside the triangle, by testing a grid of points.
float sampled_coverage(const draw::Points& triangle, int x, int y) {
    constexpr int samples = 16;
    int inside = 0;
    for (int i = 0; i < samples * samples; ++i) {
        const ui::Point point{x + draw::fraction(2 * (i % samples) + 1, 2 * samples),
                              y + draw::fraction(2 * (i / samples) + 1, 2 * samples)};
        int sides_on_left = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const ui::Point side = triangle[(corner + 1) % 3] - triangle[corner];
            const ui::Point away = point - triangle[corner];
            sides_on_left += side.x * away.y > side.y * away.x ? 1 : 0;
        }
        inside += sides_on_left % 3 == 0 ? 1 : 0;
    }
    return draw::fraction(inside, samples * samples);
}

TEST_CASE("A silhouette covers each pixel by the area of its polygon there") {
    std::mt19937 random(GENERATE(range(0U, 8U)));
    const auto up_to = [&](int most) {
        return draw::fraction(static_cast<int>(random() % (100 * most)), 100);
    };
    draw::Points triangle(3);
    for (ui::Point& corner : triangle) {
        corner.x = up_to(silhouette_width);
        corner.y = up_to(2 * silhouette_height) - silhouette_height / 2.0F;
    }
    const draw::Image image = filled_in_white(triangle);
    float worst = 0;
    for (int i = 0; i < silhouette_width * silhouette_height; ++i) {
        const float painted = draw::rgb(image.pixels[i]).red;
        worst = std::max(worst, std::abs(painted - sampled_coverage(triangle, i % silhouette_width,
                                                                    i / silhouette_width)));
    }
    CHECK(worst < 0.07F);
}

TEST_CASE("A silhouette that overhangs every side fills the whole picture") {
    const draw::Image image = filled_in_white({{-90, -9}, {300, -30}, {20, 400}});
    CHECK(std::ranges::count(image.pixels, 0xFFFFFFFFU) == std::ssize(image.pixels));
}

TEST_CASE("A polygon whose corners are not numbers paints nothing") {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    CHECK((filled_in_white(draw::Points(3, {nan, nan})) ==
           draw::Image(silhouette_width, silhouette_height)));
}

} // namespace
} // namespace chimp::test
