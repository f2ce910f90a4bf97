#pragma once

#include "kit/page.hpp"
#include "menus/map_layout.hpp"

namespace chimp::ui {

/// Returns the empty id, for no hat, and then a hat for each finished chapter of the campaign.
std::vector<std::string_view> earned_hats(const modes::PackProgress& pack);

/// Shows the chapter's title and totals, with a button to edit the pack or to change the hat.
void add_map_header(Page& page, const modes::PackProgress& pack, std::size_t chapter_index,
                    const Handler& next_hat);

/// The level that the player points at, and the bubble that shows it.
struct Preview {
    std::size_t level = 0;
    Bubble bubble;
};

/// Shows the trails of a page, with a button for each stone. `choose` is called with a level's
/// index.
void add_trails(Page& page, const modes::PackProgress& pack, const MapPage& map_page,
                const MapLayout& layout, const std::optional<Preview>& preview,
                const HandlerOf<std::size_t>& choose);

/// Shows the level's name, board and status in the bubble.
void add_preview(Page& page, const modes::PackProgress& pack, const Preview& preview);

/// Shows thumbnails of the pages around the current one. `show` is called with a page's index.
void add_page_strip(Page& page, Rect box, const modes::PackProgress& pack,
                    const std::vector<MapPage>& pages, std::size_t current,
                    const HandlerOf<std::size_t>& show);

} // namespace chimp::ui
