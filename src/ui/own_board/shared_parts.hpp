#pragma once

#include "kit/screen.hpp"
#include "own_board/solve_report.hpp"
#include "tubes/rack.hpp"

namespace chimp::ui {

Rack numbered_rack(const Environment& env, Rect area, const sort::TubeBoard& board,
                   std::optional<int> per_row = {});

OwnBoardFacts own_board_facts(const sort::TubeBoard& board, const std::vector<sort::Pour>& pours,
                              int step = 0);

void add_painter_status(Page& page, Rect box, const PainterStatus& status);

/// Treats a dropped file as if its text were pasted. It always returns true, for "handled".
bool paste_file(Screen& screen, const std::string& path);

/// Copies the board to the clipboard, using the labels that it was pasted with if every colour has
/// one. Otherwise it uses the colours' names, so that pasting it back gives the same colours.
void copy_position(Screen& screen, const sort::TubeBoard& board, const OwnLabels& labels);

} // namespace chimp::ui
