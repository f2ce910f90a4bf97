#include "chimp/draw/painter.hpp"
#include "drawn_text.hpp"
#include "paths.hpp"
#include "random_items.hpp"
#include "support/catch.hpp"

#include <limits>

namespace chimp::test {
namespace {

using draw::Area;
using draw::Image;
using draw::Painter;
using draw::Pixel;
using ui::View;

/// This is deliberately not a multiple of the rasteriser's block size or the damage grid's.
constexpr int picture_side = 157;

Image whole_picture(Painter& painter, const View& view, float density = 1) {
    Image image(picture_side, picture_side);
    painter.invalidate();
    painter.paint(view, density, image.target());
    return image;
}

/// Adds, removes, replaces or reorders an item, or now and then changes the palette.
void change_at_random(View& view, RandomItems& random) {
    const auto somewhere = [&] {
        return view.items.begin() + static_cast<std::ptrdiff_t>(random.below(view.items.size()));
    };
    const std::size_t change = view.items.size() < 4 ? 0 : random.below(13);
    if (change < 4) {
        view.add(random.item(random.below(item_kinds)));
    } else if (change < 7) {
        view.items.erase(somewhere());
    } else if (change < 10) {
        const auto changed = somewhere();
        *changed = random.item(changed->index());
    } else if (change < 12) {
        std::iter_swap(somewhere(), view.items.begin());
    } else {
        view.high_contrast = !view.high_contrast;
    }
}

/// Returns the earlier picture with only these areas copied from the later one.
Image patched(Image earlier, const Image& later, const std::vector<Area>& areas) {
    for (const Area area : areas) {
        for (int y = area.y; y < area.bottom(); ++y) {
            const int start = y * later.width + area.x;
            std::copy_n(later.pixels.begin() + start, area.width, earlier.pixels.begin() + start);
        }
    }
    return earlier;
}

bool any_overlap(const std::vector<Area>& areas) {
    return std::ranges::any_of(areas, [&](Area area) {
        return std::ranges::count_if(
                   areas, [area](Area other) { return !overlap(area, other).empty(); }) != 1;
    });
}

std::int64_t pixels_in(const std::vector<Area>& areas) {
    std::int64_t count = 0;
    for (const Area area : areas) {
        count += area.empty() ? 0 : std::int64_t{area.width} * area.height;
    }
    return count;
}

TEST_CASE("Painting only what changed gives the same picture as painting it all") {
    const auto seed = GENERATE(1U, 2U, 3U, 4U);
    const float density = seed % 2 == 0 ? 1.5F : 1;
    RandomItems random(seed, picture_side / density);
    Painter painter(app::font_source());
    View view;
    Image image(picture_side, picture_side);
    for (int frame = 0; frame < 40; ++frame) {
        CAPTURE(seed, frame);
        change_at_random(view, random);
        const Image before = image;
        const std::vector<Area> areas = painter.paint(view, density, image.target());
        Painter fresh(app::font_source());
        REQUIRE((image == whole_picture(fresh, view, density)));
        REQUIRE((image == patched(before, image, areas)));
        REQUIRE_FALSE(any_overlap(areas));
    }
}

TEST_CASE("A neck follows its balls when only they have moved") {
    View view;
    view.add(ui::SoftBall{{50, 80}, 30, Colour::yellow});
    view.add(ui::SoftBall{{110, 80}, 30, Colour::blue});
    view.add(ui::Neck{{80, 80}, 30, Colour::green, true, 0.8F});
    Painter painter({});
    Painter fresh({});
    whole_picture(painter, view);
    std::get<ui::SoftBall>(view.items[0]).stretch = {0.8F, 1.2F};
    CHECK((whole_picture(painter, view) == whole_picture(fresh, view)));
}

TEST_CASE("Little is painted when little has changed") {
    Painter painter({});
    Image image(320, 320);
    const std::vector<Area> everything{{0, 0, 320, 320}};
    View view;
    view.add(ui::Chimp{.box = {10, 10, 300, 300}});
    REQUIRE(painter.paint(view, 1, image.target()) == everything);

    SECTION("nothing, for the same view") {
        CHECK(painter.paint(view, 1, image.target()).empty());
    }
    SECTION("his eyes, for a blink") {
        std::get<ui::Chimp>(view.items[0]).blinking = true;
        const std::int64_t painted = pixels_in(painter.paint(view, 1, image.target()));
        CHECK(painted > 0);
        CHECK(painted < pixels_in(everything) / 16);
    }
    SECTION("everything, when asked") {
        painter.invalidate();
        CHECK(painter.paint(view, 1, image.target()) == everything);
    }
    SECTION("everything, on another target") {
        Image other(320, 320);
        CHECK(painter.paint(view, 1, other.target()) == everything);
    }
}

TEST_CASE("Every kind of item shows") {
    Painter painter(app::font_source());
    REQUIRE(painter.has_font());
    const Image bare = whole_picture(painter, {});
    RandomItems random(7, picture_side);
    for (std::size_t kind = 0; kind < item_kinds; ++kind) {
        CAPTURE(kind);
        View view;
        view.add(random.item(kind));
        CHECK(view.items[0].index() == kind);
        CHECK((whole_picture(painter, view) != bare));
    }
}

TEST_CASE("Items of absurd sizes stay inside the target and leave nothing behind") {
    using Limits = std::numeric_limits<float>;
    const std::array absurd{0.0F,
                            1e-30F,
                            -40.0F,
                            5000.0F,
                            1e9F,
                            -1e9F,
                            Limits::max(),
                            Limits::infinity(),
                            Limits::quiet_NaN()};
    std::mt19937 chance(5);
    RandomItems random(9, 40, [&](float value) {
        return chance() % 4 == 0 ? absurd.at(chance() % absurd.size()) : value;
    });

    // The target is the middle of a larger image, whose border must stay as it is.
    Image image(48, 48);
    const draw::Target middle{image.pixels.data() + 4 * 48 + 4, 40, 40, image.target().pitch};
    Painter painter(app::font_source());
    painter.paint({}, 1, middle);
    const Image bare = image;
    CHECK(std::ranges::count(bare.pixels, Pixel{0}) == 48 * 48 - 40 * 40);
    for (std::size_t i = 0; i < 20 * item_kinds; ++i) {
        CAPTURE(i);
        View view;
        view.add(random.item(i % item_kinds));
        painter.paint(view, 1, middle);
        REQUIRE(std::ranges::count_if(image.pixels, [](Pixel p) { return p >> 24U == 0xFF; }) ==
                40 * 40);
        painter.paint({}, 1, middle);
        REQUIRE((image == bare));
    }
    CHECK(painter.paint({}, 1, {}).empty());
}

TEST_CASE("A font that will not open is passed over, and with none only text is missing") {
    View view;
    view.add(ui::Label{.box = {0, 0, 150, 50}, .text = "Hello"});
    draw::FontSource fonts{{{"no-such-font.ttf"}, {"CMakeLists.txt"}}};
    Painter without(fonts);
    CHECK_FALSE(without.has_font());
    CHECK((whole_picture(without, view) == whole_picture(without, {})));

    fonts.preferred.push_back(app::font_source().preferred.at(0));
    fonts.fallback = app::font_source().fallback;
    Painter third_choice(fonts);
    Painter first_choice(app::font_source());
    CHECK((whole_picture(third_choice, view) == whole_picture(first_choice, view)));
}

TEST_CASE("The text probe reports each line as it is drawn, even outside the view") {
    View view{.size = {200, 200}};
    view.add(ui::Panel{{0, 0, 200, 200}});
    view.add(ui::Label{.box = {0, 0, 150, 100}, .text = "Hello\nthere", .size = 20, .lines = 2});
    view.add(ui::Label{.box = {-500, 0, 60, 30}, .text = "Far too long for its box", .size = 20});
    TextProbe probe;
    const std::vector<DrawnText> lines = probe.drawn(view);
    REQUIRE(lines.size() == 3);
    CHECK(lines[0].text == "Hello");
    CHECK(lines[0].item == 1);
    CHECK(lines[0].size == 20);
    CHECK(lines[0].ink.width == Approx(probe.text_width("Hello", 20)).margin(5));
    CHECK(lines[0].ink.bottom() < lines[1].ink.y);
    CHECK(lines[2].text.ends_with("…"));
    CHECK(lines[2].item == 2);
    CHECK(lines[2].size < 20);
    CHECK(lines[2].ink.right() < 0);
}

TEST_CASE("The icon is solid in the middle and clear at the corners, with no dark fringe") {
    const int size = GENERATE(16, 128);
    const Image icon = draw::paint_icon(size);
    CHECK(icon.pixels.front() >> 24U == 0);
    CHECK(icon.pixels.at(static_cast<std::size_t>(size / 2 * (size + 1))) >> 24U == 0xFF);
    const auto is_edge = [](Pixel pixel) { return pixel >> 24U > 0x20 && pixel >> 24U < 0xE0; };
    CHECK(std::ranges::any_of(icon.pixels, is_edge));
    CHECK(std::ranges::none_of(
        icon.pixels, [&](Pixel pixel) { return is_edge(pixel) && (pixel >> 8U & 0xFFU) < 0x60; }));
}

} // namespace
} // namespace chimp::test
