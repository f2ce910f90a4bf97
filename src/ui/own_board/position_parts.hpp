#pragma once

#include "kit/screen.hpp"
#include "own_board/appraisal.hpp"
#include "tubes/rack.hpp"

// What the screens of Solve my board do with the position that they show.

namespace chimp::ui {

Rack numbered_rack(const Environment& env, Rect area, const sort::Board& board,
                   std::optional<int> across = {});

OwnBoardFacts facts_of(const sort::Board& board, const std::vector<sort::Pour>& pours,
                       int step = 0);

void add_standpoint(Page& page, Rect box, const Standpoint& standpoint);

/// Takes a dropped file as if its text were pasted. It is always used, and so returns true.
bool paste_file(Screen& screen, const std::string& path);

/// In the writer's labels if every colour has one. Otherwise it is in the names of its colours, so
/// that they are kept when it is pasted.
void copy_position(Screen& screen, const sort::Board& board, const OwnLabels& labels);

} // namespace chimp::ui
