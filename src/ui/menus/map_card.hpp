#pragma once

#include "kit/page.hpp"

#include "chimp/modes/pack_progress.hpp"

namespace chimp::ui {

/// Shows the dialog that celebrates the trail which a win of this level has finished: a chapter, or
/// its side trail. Its confetti is thrown at `began`.
void add_finished_card(Page& page, const modes::PackProgress& pack, std::size_t level,
                       Seconds began, const Handler& close);

} // namespace chimp::ui
