#pragma once

#include "kit/page.hpp"
#include "menus/map_layout.hpp"

namespace chimp::ui {

StoneKind stone_kind(const modes::PackLevel& level);

/// Shows the level's name, board and status in a speech bubble whose tail ends at `tail`.
void add_preview(Page& page, Rect box, Point tail, const modes::PackLevel& level);

/// Shows thumbnails of the pages around the current one. `show` is called with a page's index.
void add_page_strip(Page& page, Rect box, const modes::PackProgress& pack,
                    const std::vector<MapPage>& pages, std::size_t current,
                    const HandlerOf<std::size_t>& show);

/// Shows the dialog that celebrates a finished chapter. Its confetti is thrown at `began`.
void add_chapter_card(Page& page, const modes::PackProgress& pack,
                      const modes::PackChapter& chapter, bool gives_hat, Seconds began,
                      const Handler& close);

} // namespace chimp::ui
