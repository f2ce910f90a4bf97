#include "drawn_text.hpp"

#include "chimp/files/text.hpp"
#include "items.hpp"
#include "paths.hpp"
#include "scenes/scene_cache.hpp"

namespace chimp::test {
namespace {

/// A canvas drops what is outside its visible area, so this is far larger than any view.
constexpr draw::Area unclipped_area{-100'000, -100'000, 200'000, 200'000};

/// Returns the bounding box of the pixels that the text covers, or nothing if it is blank.
std::optional<ui::Rect> ink_bounds(const draw::TextMask& bitmap, draw::Area area) {
    int left = bitmap.width;
    int top = bitmap.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < bitmap.height; ++y) {
        const std::uint8_t* const row = bitmap.coverage.data() + y * bitmap.width;
        int first = 0;
        int end = bitmap.width;
        while (first < end && row[first] == 0) {
            ++first;
        }
        while (first < end && row[end - 1] == 0) {
            --end;
        }
        if (first < end) {
            left = std::min(left, first);
            top = std::min(top, y);
            right = std::max(right, end);
            bottom = y + 1;
        }
    }
    if (right == 0) {
        return std::nullopt;
    }
    return ui::Rect{static_cast<float>(area.x + left), static_cast<float>(area.y + top),
                    static_cast<float>(right - left), static_cast<float>(bottom - top)};
}

} // namespace

TextProbe::TextProbe(const i18n::Language& language) : fonts_(app::font_source()) {
    fonts_.prefer_families(language.fonts);
}

float TextProbe::text_width(std::string_view text, float size) {
    return fonts_.width(files::printable(text)) * size;
}

std::vector<DrawnText> TextProbe::drawn(const ui::View& view) {
    const draw::Palette palette = draw::palette_for(view.high_contrast, view.scene, view.is_calmed);
    draw::SceneCache pictures;
    std::vector<DrawnText> lines;
    for (std::size_t index = 0; index < view.items.size(); ++index) {
        // A scene's picture has no text, and is painted as soon as it is recorded.
        if (std::holds_alternative<ui::ScenePicture>(view.items[index])) {
            continue;
        }
        draw::DisplayList commands;
        const draw::Canvas canvas(commands, unclipped_area, palette, fonts_, pictures);
        draw::draw_item(canvas, view.items[index], view);
        for (const auto& command : commands) {
            const draw::TextMask* const bitmap = command->mask.get();
            if (const auto ink = bitmap ? ink_bounds(*bitmap, command->area) : std::nullopt) {
                lines.push_back({bitmap->text, *ink, bitmap->size, index});
            }
        }
    }
    return lines;
}

} // namespace chimp::test
