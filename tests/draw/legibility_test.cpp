#include "chimp/draw/painter.hpp"
#include "palette.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

constexpr int sample_side = 40;
constexpr ui::Point sample_centre{20, 20};

/// Returns which pixels near the middle stand out in greyscale from the rest. This is the shape of
/// the marks, whatever their colour.
std::vector<bool> figure_of(const ui::Item& item, float radius, bool high_contrast) {
    ui::View view{.high_contrast = high_contrast};
    view.add(item);
    draw::Image image(sample_side, sample_side);
    draw::Painter({}).paint(view, 1, image.target());
    const auto grey = [&](int x, int y) {
        return draw::luma(
            draw::rgb(image.pixels.at(static_cast<std::size_t>(y * sample_side + x))));
    };
    const float ground = grey(sample_side / 2, static_cast<int>(sample_centre.y + radius));
    std::vector<bool> figure;
    for (int y = 0; y < sample_side; ++y) {
        for (int x = 0; x < sample_side; ++x) {
            const ui::Point at{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
            figure.push_back(length(at - sample_centre) < radius &&
                             std::abs(grey(x, y) - ground) > 0.25F);
        }
    }
    return figure;
}

/// Checks that each item's marks differ from a blank, and from every other's, by at least `pixels`.
void check_all_differ(const std::vector<ui::Item>& items, float radius, int pixels) {
    for (const bool high_contrast : {false, true}) {
        std::vector<std::vector<bool>> seen{std::vector<bool>(sample_side * sample_side)};
        for (const ui::Item& item : items) {
            const std::vector<bool> figure = figure_of(item, radius, high_contrast);
            for (std::size_t other = 0; other < seen.size(); ++other) {
                int different = 0;
                for (std::size_t i = 0; i < figure.size(); ++i) {
                    different += figure[i] == seen[other][i] ? 0 : 1;
                }
                CAPTURE(high_contrast, seen.size(), other);
                CHECK(different >= pixels);
            }
            seen.push_back(figure);
        }
    }
}

TEST_CASE("Small balls are told apart in greyscale by their marks") {
    std::vector<ui::Item> balls;
    SECTION("of every colour") {
        for (const Colour colour : colours) {
            balls.emplace_back(ui::SoftBall{sample_centre, 14, colour});
        }
    }
    SECTION("of every tint") {
        for (int index = 0; index < static_cast<int>(draw::tint_count); ++index) {
            balls.emplace_back(ui::SoftBall{sample_centre, 14, ui::Tint{index}});
        }
    }
    check_all_differ(balls, 10, 10);
}

TEST_CASE("Rings and filters are told apart in greyscale by their marks") {
    std::vector<ui::Item> rings;
    rings.reserve(colours.size());
    for (const Colour colour : colours) {
        rings.emplace_back(ui::Swatch{{.ring = colour}, sample_centre, sample_side});
    }
    check_all_differ(rings, 11, 10);

    std::vector<ui::Item> filters;
    filters.reserve(primaries.size());
    for (const Colour primary : primaries) {
        filters.emplace_back(ui::Swatch{{Ground::filter, primary}, {20, 22}, 56});
    }
    check_all_differ(filters, 10, 10);
}

TEST_CASE("Every icon is a picture of its own") {
    std::vector<ui::Item> symbols;
    for (int icon = 1; icon <= static_cast<int>(ui::Icon::broom); ++icon) {
        symbols.emplace_back(ui::Symbol{static_cast<ui::Icon>(icon), sample_centre, 24});
    }
    check_all_differ(symbols, 16, 20);
}

} // namespace
} // namespace chimp::test
