#pragma once

#include "kit/page.hpp"

#include "chimp/modes/pack_progress.hpp"

namespace chimp::ui {

/// Returns the empty id, for no hat, and then a hat for each finished chapter of the campaign.
std::vector<std::string_view> earned_hats(const modes::PackProgress& pack);

/// Shows the chapter's title and totals, with a button to edit the pack or to change the hat.
void add_map_header(Page& page, const modes::PackProgress& pack, std::size_t chapter_index,
                    const Handler& next_hat);

} // namespace chimp::ui
