#pragma once

#include "kit/page.hpp"
#include "menus/map_layout.hpp"

namespace chimp::ui {

/// Returns the empty id, for no hat, and then a hat for each finished chapter of the campaign.
std::vector<std::string_view> earned_hats(const modes::PackProgress& pack);

/// Shows the chapter's title and totals, with a button to edit the pack or to change the hat.
void add_map_header(Page& page, const modes::PackProgress& pack, std::size_t chapter_index,
                    const Handler& next_hat);

StoneKind stone_kind(const modes::PackLevel& level);

/// Shows the level's name, board and status in the bubble.
void add_preview(Page& page, const Bubble& bubble, const modes::PackLevel& level);

/// Shows thumbnails of the pages around the current one. `show` is called with a page's index.
void add_page_strip(Page& page, Rect box, const modes::PackProgress& pack,
                    const std::vector<MapPage>& pages, std::size_t current,
                    const HandlerOf<std::size_t>& show);

/// Shows the dialog that celebrates a finished chapter. Its confetti is thrown at `began`.
void add_chapter_card(Page& page, const modes::PackProgress& pack,
                      const modes::PackChapter& chapter, Seconds began, const Handler& close);

} // namespace chimp::ui
