#include "menus/map_layout.hpp"

#include "kit/layout.hpp"

#include <cmath>

namespace chimp::ui {
namespace {

constexpr std::size_t max_stones_per_page = 12;
constexpr std::size_t stones_per_row = 4;

void lay_out_wide_trail(MapLayout& layout, const Environment& env, std::size_t stones,
                        std::size_t page_index) {
    const float scale = env.scale();
    const auto count = static_cast<float>(stones);
    const float spacing = std::min((env.size.width - 40 * scale) / count, 190 * scale);
    layout.stone_radius = std::min(44 * scale, 0.37F * spacing);
    const float amplitude = std::min(62 * scale, 0.08F * env.size.height);
    const float middle =
        layout.page_strip.y - amplitude - layout.stone_radius - 0.04F * env.size.height;
    const auto height_at = [&](float place) {
        const float phase = 1.7F * static_cast<float>(page_index);
        return middle + amplitude * (0.72F * std::sin(0.85F * place + phase) +
                                     0.28F * std::sin(2.1F * place + 2 * phase));
    };
    layout.trail.push_back({-layout.stone_radius, height_at(-1)});
    for (std::size_t i = 0; i < stones; ++i) {
        const auto place = static_cast<float>(i);
        layout.trail.push_back(
            {env.size.width / 2 + (place - (count - 1) / 2) * spacing, height_at(place)});
    }
    layout.trail.push_back({env.size.width + layout.stone_radius, height_at(count)});
}

void lay_out_tall_trail(MapLayout& layout, const Environment& env, std::size_t stones) {
    const float scale = env.scale();
    const float spacing = std::min(env.size.width - 60 * scale, 720 * scale) / stones_per_row;
    const float row_height = std::min(170 * scale, 0.14F * env.size.height);
    layout.stone_radius = std::min(42 * scale, 0.3F * row_height);
    const float bottom = layout.page_strip.y - layout.stone_radius - 30 * scale;
    layout.trail.push_back({-layout.stone_radius, bottom + 0.1F * row_height});
    bool leftwards = false;
    for (std::size_t i = 0; i < stones; ++i) {
        const std::size_t row = i / stones_per_row;
        const float along = static_cast<float>(i % stones_per_row) - (stones_per_row - 1) / 2.0F;
        leftwards = row % 2 == 1;
        layout.trail.push_back(
            {env.size.width / 2 + (leftwards ? -along : along) * spacing,
             bottom - row_height * (static_cast<float>(row) + 0.07F * (along + 1.5F))});
    }
    layout.trail.push_back({leftwards ? -layout.stone_radius : env.size.width + layout.stone_radius,
                            layout.trail.back().y - 0.2F * row_height});
}

} // namespace

std::vector<MapPage> map_pages(const modes::PackProgress& pack) {
    std::vector<MapPage> all;
    for (std::size_t chapter = 0; chapter < pack.chapters.size(); ++chapter) {
        const std::size_t first = pack.chapters[chapter].first;
        const std::size_t count = pack.chapters[chapter].end - first;
        const std::size_t parts = (count + max_stones_per_page - 1) / max_stones_per_page;
        for (std::size_t part = 0; part < parts; ++part) {
            all.push_back(
                {chapter, first + count * part / parts, first + count * (part + 1) / parts});
        }
    }
    return all;
}

Rect MapLayout::chimp_box(Point stone) const {
    return {stone.x - chimp_size / 2, stone.y - 0.55F * stone_radius - chimp_size, chimp_size,
            chimp_size};
}

MapLayout map_layout(const Environment& env, std::size_t stones, std::size_t page_index) {
    const float scale = env.scale();
    MapLayout layout;
    layout.page_strip = {20 * scale, env.size.height - 82 * scale, env.size.width - 40 * scale,
                         60 * scale};
    env.is_tall() ? lay_out_tall_trail(layout, env, stones)
                  : lay_out_wide_trail(layout, env, stones, page_index);
    layout.chimp_size =
        env.is_tall() ? 2.5F * layout.stone_radius : std::max(3 * layout.stone_radius, 104 * scale);
    return layout;
}

Rect preview_box(const Environment& env, const MapLayout& layout, Point stone, bool has_chimp) {
    const float scale = env.scale();
    const float top = (header_height + 16) * scale;
    const Point anchor = env.is_tall() ? Point{env.size.width / 2, layout.trail.back().y} : stone;
    const float bottom =
        (has_chimp ? layout.chimp_box(anchor).y : anchor.y - layout.stone_radius) - 22 * scale;
    const Size size{290 * scale, std::min(bottom - top, 290 * scale)};
    const float left =
        std::clamp(anchor.x - size.width / 2, 16 * scale, env.size.width - size.width - 16 * scale);
    return {left, bottom - size.height, size.width, size.height};
}

} // namespace chimp::ui
