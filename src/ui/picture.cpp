#include "chimp/ui/picture.hpp"

#include "board/board_art.hpp"
#include "kit/layout.hpp"

#include <cmath>

namespace chimp::ui {
namespace {

constexpr float picture_margin = 36;
constexpr float caption_height = 96;

struct PictureFrame {
    Size size;
    std::vector<Item> caption;
    Rect area; ///< What is left below the caption.
};

PictureFrame captioned(const i18n::Translator& tr, Size room, const std::string& title,
                       const std::string& author) {
    constexpr float narrowest = 480;
    const Size size{std::ceil(std::max(room.width, narrowest) + 2 * picture_margin),
                    std::ceil(room.height + caption_height + 2 * picture_margin)};
    PictureFrame frame{.size = size,
                       .area = Rect{0, 0, size.width, size.height}.inset(picture_margin)};
    Rect box = cut_top(frame.area, caption_height - 20, 20);
    if (!author.empty()) {
        frame.caption.emplace_back(Label{cut_bottom(box, 26), tr("by {}", author), 21, Tone::dim});
    }
    frame.caption.emplace_back(Label{box, title, 40});
    return frame;
}

/// `side` is the size of a card together with its gap.
void add_level_card(std::vector<Item>& items, Rect card, float side, const files::PackEntry& entry,
                    const std::string& number) {
    items.emplace_back(Label{.box = cut_bottom(card, 0.11F * side, 0.02F * side),
                             .text = entry.title(),
                             .size = 0.065F * side,
                             .lead = number});
    if (entry.reading.draft) {
        items.emplace_back(
            Thumbnail{.puzzle = entry.reading.draft->puzzle, .box = card, .has_ring_badges = true});
    } else {
        items.emplace_back(Symbol{Icon::question, card.centre(), card.height / 2, Tone::dim});
    }
}

} // namespace

Picture picture_of(const i18n::Translator& tr, const files::Level& level) {
    constexpr float cell = 110;
    const Size tray = tray_in_cells(level.puzzle.board);
    const PictureFrame frame =
        captioned(tr, {tray.width * cell, tray.height * cell}, level.name, level.author);
    std::vector<Item> items = frame.caption;
    items.emplace_back(
        Thumbnail{.puzzle = level.puzzle, .box = frame.area, .has_ring_badges = true});
    return {frame.size, [items](float /*top*/, float /*bottom*/) { return items; }};
}

Picture picture_of(const i18n::Translator& tr, files::Pack pack) {
    constexpr float widest_sheet = 6000;
    const int count = static_cast<int>(pack.entries.size());
    const int columns = std::max(1, static_cast<int>(std::ceil(std::sqrt(count))));
    const int rows = std::max(1, (count + columns - 1) / columns);
    const float side = std::min(340.0F, widest_sheet / static_cast<float>(columns));
    const float gap = 0.08F * side;
    const PictureFrame frame =
        captioned(tr, {side * static_cast<float>(columns), side * static_cast<float>(rows)},
                  pack.name, pack.author);
    auto places = files::level_places(pack);
    return {frame.size, [=, places = std::move(places),
                         entries = std::move(pack.entries)](float top, float bottom) {
                std::vector<Item> items = frame.caption;
                for (std::size_t i = 0; i < entries.size(); ++i) {
                    const Rect card = grid_box(frame.area, columns, rows, gap, static_cast<int>(i));
                    if (card.y - gap < bottom && card.bottom() + gap > top) {
                        add_level_card(items, card, side, entries[i], places.at(i).number);
                    }
                }
                return items;
            }};
}

} // namespace chimp::ui
