#include "menus/map_preview.hpp"

#include "kit/layout.hpp"

#include <array>

namespace chimp::ui {
namespace {

/// Returns boxes that are in line with the stone, or beside it or the chimp, or a stone further
/// off. Each is moved into the room.
std::vector<Rect> preview_candidates(Rect stone, Rect chimp, Size size, float gap, Rect room) {
    const auto starts = [gap](float first, float last, float chimp_first, float chimp_last,
                              float span) {
        const float further = gap + last - first;
        return std::array{(first + last - span) / 2,
                          first - gap,
                          last + gap - span,
                          first - gap - span,
                          last + gap,
                          first - further - span,
                          last + further,
                          chimp_first - gap - span,
                          chimp_last + gap,
                          chimp_first - further - span};
    };
    std::vector<Rect> boxes;
    for (const float y : starts(stone.y, stone.bottom(), chimp.y, chimp.bottom(), size.height)) {
        for (const float x : starts(stone.x, stone.right(), chimp.x, chimp.right(), size.width)) {
            const Point corner = nearest_in(
                {room.x, room.y, room.width - size.width, room.height - size.height}, {x, y});
            boxes.push_back({corner.x, corner.y, size.width, size.height});
        }
    }
    return boxes;
}

std::vector<Rect> boxes_to_keep_clear(const MapLayout& layout) {
    std::vector<Rect> boxes;
    for (const TrailLayout* trail : {static_cast<const TrailLayout*>(&layout), &layout.side}) {
        for (std::size_t i = 0; i < trail->stones.size(); ++i) {
            boxes.push_back(trail->stone_box(i));
        }
    }
    if (!layout.side.stones.empty()) {
        boxes.push_back(layout.keepsake_box());
    }
    return boxes;
}

} // namespace

Bubble preview_bubble(const Environment& env, const MapLayout& layout, StonePlace stone,
                      std::optional<StonePlace> chimp_stone) {
    const float scale = env.scale();
    const float tail_length = 16 * scale;
    const std::vector<Rect> stones = boxes_to_keep_clear(layout);
    const Rect own = stone.box();
    const Rect chimp = chimp_stone ? chimp_stone->chimp_box() : own;
    const auto tail_of = [&](Rect box) {
        return nearest_in(box.inset(-tail_length), own.centre());
    };

    // A box costs the length from its tail to the stone, and more for every stone that it hides.
    const auto cost = [&](Rect box) {
        if (boxes_meet(box, own) || boxes_meet(box, chimp)) {
            return std::numeric_limits<float>::max();
        }
        const Point reach = tail_of(box) - own.centre();
        const bool points_from_corner = reach.x != 0 && reach.y != 0;
        float total = length(reach) + (points_from_corner ? 160 * scale : 0);
        for (const Rect other : stones) {
            total += boxes_meet(box, other) ? 260 * scale : 0;
        }
        return total + length(box.centre() - own.centre()) / 10;
    };
    const Size size = env.is_compact()
                          ? Size{200 * scale, 156 * scale}
                          : Size{text_room(env, 270, 0.28F * layout.room.width), 250 * scale};
    const Rect box = std::ranges::min(
        preview_candidates(own, chimp, size, tail_length + 6 * scale, layout.room), {}, cost);
    return {.box = box, .tail = tail_of(box), .text_size = 19 * scale};
}

} // namespace chimp::ui
