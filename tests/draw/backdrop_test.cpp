#include "chimp/draw/painter.hpp"
#include "palette.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

constexpr int backdrop_width = 320;
constexpr int backdrop_height = 200;

draw::Image backdrop_picture(draw::Painter& painter, const ui::View& view) {
    draw::Image image(backdrop_width, backdrop_height);
    painter.invalidate();
    painter.paint(view, 1, image.target());
    return image;
}

/// Returns WCAG's relative luminance plus 0.05, so that a ratio of two is their contrast.
float flared_luminance(draw::Rgba colour) {
    const auto linear = [](float value) {
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    return 0.2126F * linear(colour.red) + 0.7152F * linear(colour.green) +
           0.0722F * linear(colour.blue) + 0.05F;
}

struct LuminanceRange {
    float darkest = 2;
    float lightest = 0;

    float contrast() const { return lightest / darkest; }
};

LuminanceRange luminance_in(const draw::Image& image, draw::Area area) {
    LuminanceRange range;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const float value = flared_luminance(
                draw::rgb(image.pixels.at(static_cast<std::size_t>(y * image.width + x))));
            range = {std::min(range.darkest, value), std::max(range.lightest, value)};
        }
    }
    return range;
}

ui::Scene every_scene() {
    const std::size_t index = GENERATE(range(std::size_t{0}, ui::scene_names.size()));
    UNSCOPED_INFO(ui::scene_names.at(index));
    return ui::nth_scene(index);
}

TEST_CASE("Pale text can be read anywhere on a calmed scene, which still shows") {
    const ui::Scene scene = every_scene();
    draw::Painter painter({});
    const draw::Image full = backdrop_picture(painter, {.scene = scene});
    const draw::Image calm = backdrop_picture(painter, {.scene = scene, .is_calmed = true});
    const LuminanceRange range = luminance_in(calm, {0, 0, backdrop_width, backdrop_height});
    const draw::Palette palette = draw::palette_for(false, scene);
    using enum ui::Tone;
    // Text in the bad tone is always on a panel or a button.
    for (const ui::Tone tone : {cream, dim, accent, good}) {
        CHECK(flared_luminance(palette.of(tone)) / range.lightest >= 4.5F);
    }
    CHECK(range.contrast() >= 1.4F);
    CHECK((backdrop_picture(painter, {.scene = scene}) == full));
}

TEST_CASE("A calmed scene has the plain board") {
    const ui::Scene scene = every_scene();
    CHECK(draw::palette_for(false, scene).board_scene == scene);
    CHECK_FALSE(draw::palette_for(false, scene, true).board_scene);
}

TEST_CASE("High contrast shows no scene, calmed or not") {
    draw::Painter painter({});
    const ui::View view{
        .high_contrast = true, .scene = ui::Scene::temple, .is_calmed = GENERATE(false, true)};
    CHECK((backdrop_picture(painter, view) == backdrop_picture(painter, {.high_contrast = true})));
}

TEST_CASE("A disabled button shows anywhere on every scene, and is fainter than an enabled one") {
    const ui::View empty{.scene = every_scene(), .is_calmed = GENERATE(false, true)};
    draw::Painter painter({});
    const draw::Image scenery = backdrop_picture(painter, empty);
    constexpr int side = 48;
    for (const int y : {4, 76, 148}) {
        for (const int x : {4, 92, 180, 268}) {
            const auto picture = [&](bool enabled) {
                ui::View view = empty;
                view.add(
                    ui::Button{.box = {static_cast<float>(x), static_cast<float>(y), side, side},
                               .icon = ui::Icon::play,
                               .enabled = enabled});
                return backdrop_picture(painter, view);
            };
            CAPTURE(empty.is_calmed, x, y);
            const draw::Image disabled = picture(false);
            const draw::Area face{x + 10, y + 10, side - 20, side - 24};
            const float symbol = luminance_in(disabled, face).contrast();
            CHECK(symbol >= 3.5F);
            CHECK(luminance_in(picture(true), face).contrast() >= 1.4F * symbol);

            const LuminanceRange edge = luminance_in(disabled, {x, y + side / 2, 4, 1});
            const float beside = luminance_in(scenery, {x - 1, y + side / 2, 1, 1}).lightest;
            CHECK(std::max(edge.lightest / beside, beside / edge.darkest) >= 1.8F);
        }
    }
}

} // namespace
} // namespace chimp::test
