#include "kit/layout.hpp"
#include "menus/map_preview.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"

#include "chimp/ui/landmarks.hpp"

#include <set>

namespace chimp::test {
namespace {

/// Calls `check` with the layout of every page of 1 to 12 stones, with 1 to 4 side stones, in every
/// scene and many windows.
template <class Check>
void for_every_map(Check check) {
    const files::Settings settings;
    for (const ui::Size size : swept<ui::Size>({{640, 480},
                                                {360, 640},
                                                {640, 600},
                                                {640, 2160},
                                                {700, 1100},
                                                {1000, 1000},
                                                {1280, 800},
                                                {1920, 1080},
                                                {2400, 480},
                                                {3840, 2160}})) {
        const ui::Environment env{.settings = settings, .size = size};
        for (std::size_t number = 0; number < ui::scene_names.size(); ++number) {
            for (std::size_t count = 1; count <= 12; ++count) {
                CAPTURE(size.width, size.height, ui::scene_names.at(number), count);
                const ui::MapLayout layout =
                    map_layout(env, ui::nth_scene(number), count, (count - 1) % 4 + 1);
                REQUIRE(layout.stones.size() == count);
                check(env, ui::nth_scene(number), layout);
            }
        }
    }
}

bool are_apart(ui::Rect a, ui::Rect b) {
    return a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y;
}

bool is_between_header_and_strip(const ui::Environment& env, const ui::MapLayout& layout,
                                 ui::Rect box) {
    return box.x >= 0 && box.right() <= env.size.width &&
           box.y >= ui::header_height * env.scale() && box.bottom() <= layout.page_strip.y;
}

TEST_CASE("stones are big enough, apart, and clear of the header, the strip and the chimp") {
    for_every_map([](const ui::Environment& env, ui::Scene, const ui::MapLayout& layout) {
        CHECK(2 * layout.stone_radius >= (env.is_narrow() ? 24 : 28));
        for (std::size_t i = 0; i < layout.stones.size(); ++i) {
            CAPTURE(i);
            const ui::Rect chimp = layout.chimp_box(layout.stone(i));
            CHECK(is_between_header_and_strip(env, layout, layout.stone_box(i)));
            CHECK(chimp.y >= 0);
            bool is_clear = true;
            for (std::size_t other = 0; other < layout.stones.size(); ++other) {
                is_clear &=
                    other == i || (are_apart(layout.stone_box(i), layout.stone_box(other)) &&
                                   !chimp.contains(layout.stone(other)));
            }
            CHECK(is_clear);
        }
    });
}

TEST_CASE("side stones and the keepsake are big enough, and clear of all the other stones") {
    for_every_map([](const ui::Environment& env, ui::Scene, const ui::MapLayout& layout) {
        REQUIRE(layout.side.stones.size() == (layout.stones.size() - 1) % 4 + 1);
        CHECK(2 * layout.side.stone_radius >= 24);
        std::vector<ui::Rect> boxes{layout.keepsake_box()};
        for (std::size_t i = 0; i < layout.side.stones.size(); ++i) {
            boxes.push_back(layout.side.stone_box(i));
            CHECK(is_between_header_and_strip(env, layout, boxes.back()));
        }
        const std::size_t on_side = boxes.size();
        for (std::size_t i = 0; i < layout.stones.size(); ++i) {
            boxes.push_back(layout.stone_box(i));
        }
        bool is_clear = true;
        for (std::size_t i = 0; i < on_side; ++i) {
            for (std::size_t other = i + 1; other < boxes.size(); ++other) {
                is_clear &= length(boxes[i].centre() - boxes[other].centre()) >
                            (boxes[i].width + boxes[other].width) / 2;
            }
        }
        CHECK(is_clear);
    });
}

TEST_CASE("a preview stays in the window, and hides neither its stone nor the chimp") {
    for_every_map([](const ui::Environment& env, ui::Scene, const ui::MapLayout& layout) {
        const std::size_t count = layout.stones.size();
        for (std::size_t stone = 0; stone < count; ++stone) {
            // The chimp is on the stone or beside it, where he is most in the way, or elsewhere.
            for (const std::size_t place : {stone - 1, stone, stone + 1, count}) {
                CAPTURE(stone, place);
                const auto chimp =
                    place < count ? std::optional(ui::StonePlace{&layout, place}) : std::nullopt;
                const ui::Rect box = preview_bubble(env, layout, {&layout, stone}, chimp).box;
                CHECK((is_between_header_and_strip(env, layout, box) &&
                       are_apart(box, layout.stone_box(stone)) &&
                       (!chimp || are_apart(box, chimp->chimp_box()))));
            }
        }
    });
}

TEST_CASE("from every stone an arrow leads on and another leads back, each the way it points") {
    for_every_map([](const ui::Environment&, ui::Scene, const ui::MapLayout& layout) {
        for (std::size_t i = 0; i < layout.stones.size(); ++i) {
            CAPTURE(i);
            std::set<int> steps;
            for (const Direction way : directions) {
                const int step = layout.step_towards(i, way);
                steps.insert(step);
                const std::size_t next = i + static_cast<std::size_t>(step);
                if (step != 0 && next < layout.stones.size()) {
                    const ui::Point moved = layout.stone(next) - layout.stone(i);
                    CHECK(moved.x * static_cast<float>(dx(way)) +
                              moved.y * static_cast<float>(dy(way)) >
                          0);
                }
            }
            CHECK((steps.contains(1) && steps.contains(-1)));
        }
    });
}

TEST_CASE("the Summit's last stone is on the peak, above all the others") {
    for_every_map([](const ui::Environment& env, ui::Scene scene, const ui::MapLayout& layout) {
        if (scene != ui::Scene::summit) {
            return;
        }
        const ui::Point peak = ui::landmark::mountain.at(ui::landmark::mountain_peak).in(env.size);
        const ui::Point last = layout.stone(layout.stones.size() - 1);
        CHECK(length(last - peak) < 1);
        for (std::size_t i = 0; i + 1 < layout.stones.size(); ++i) {
            CHECK(layout.stone(i).y > last.y);
        }
    });
}

TEST_CASE("a climb takes whole strides, and the chimp sits at both its ends") {
    const files::Settings settings;
    const ui::MapLayout layout =
        map_layout(ui::Environment{.settings = settings}, ui::Scene::forest, 12);
    const auto step = [&](float part) {
        return layout.climb(layout.stones[6], layout.stones[7], part);
    };
    CHECK(step(0).at == layout.stone(6));
    CHECK(step(0).stride == 0);
    CHECK(step(0.5F).heading.y < -0.99F);
    CHECK(step(0.5F).stride == 1);
    CHECK(step(0.75F).stride == 1.5F);
    CHECK(step(1).at == layout.stone(7));
    CHECK(step(1).stride == 0);
}

} // namespace
} // namespace chimp::test
