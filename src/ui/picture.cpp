#include "chimp/ui/picture.hpp"

#include "board/board_art.hpp"
#include "kit/layout.hpp"

#include <cmath>

namespace chimp::ui {
namespace {

constexpr float picture_margin = 36;
constexpr float caption_height = 96;

/// Returns a view that has the caption at its top, and the area that is left below it.
std::pair<View, Rect> captioned(const i18n::Translator& tr, Size room, const std::string& title,
                                const std::string& author) {
    constexpr float narrowest = 480;
    const Size size{std::ceil(std::max(room.width, narrowest) + 2 * picture_margin),
                    std::ceil(room.height + caption_height + 2 * picture_margin)};
    View view{.screen = "picture", .size = size};
    Rect area = Rect{0, 0, size.width, size.height}.inset(picture_margin);
    Rect caption = cut_top(area, caption_height - 20, 20);
    if (!author.empty()) {
        view.add(Label{cut_bottom(caption, 26), tr("by {}", author), 21, Tone::dim});
    }
    view.add(Label{caption, title, 40});
    return {view, area};
}

} // namespace

View picture_of(const i18n::Translator& tr, const files::Level& level) {
    constexpr float cell = 110;
    const Size tray = tray_in_cells(level.puzzle.board);
    auto [view, area] =
        captioned(tr, {tray.width * cell, tray.height * cell}, level.name, level.author);
    view.add(Thumbnail{level.puzzle, area});
    return view;
}

View picture_of(const i18n::Translator& tr, const files::Pack& pack) {
    constexpr float widest_sheet = 6000;
    const int count = static_cast<int>(pack.entries.size());
    const int columns = std::max(1, static_cast<int>(std::ceil(std::sqrt(count))));
    const int rows = std::max(1, (count + columns - 1) / columns);
    const float side = std::min(340.0F, widest_sheet / static_cast<float>(columns));
    auto [view, area] =
        captioned(tr, {side * static_cast<float>(columns), side * static_cast<float>(rows)},
                  pack.name, pack.author);
    const std::vector<files::LevelPlace> places = files::level_places(pack);
    int slot = 0;
    for (const files::PackEntry& entry : pack.entries) {
        const std::string& number = places.at(static_cast<std::size_t>(slot)).number;
        Rect card = grid_box(area, columns, rows, 0.08F * side, slot++);
        view.add(Label{.box = cut_bottom(card, 0.11F * side, 0.02F * side),
                       .text = entry.title(),
                       .size = 0.065F * side,
                       .lead = number});
        if (entry.reading.draft) {
            view.add(Thumbnail{entry.reading.draft->puzzle, card});
        } else {
            view.add(Symbol{Icon::question, card.centre(), card.height / 2, Tone::dim});
        }
    }
    return view;
}

} // namespace chimp::ui
