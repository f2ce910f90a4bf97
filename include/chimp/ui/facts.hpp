#pragma once

#include "chimp/ui/pieces.hpp"

#include <optional>
#include <string>
#include <vector>

// What a view means, for the trace and for tests. Nothing here is drawn.

namespace chimp::ui {

/// Of either game.
struct PlayFacts {
    std::string level;
    std::string code; ///< The whole board: a share code, or Ball Sort's text.
    std::vector<std::string> moves;
    std::optional<int> par;
    std::optional<int> fewest;
    bool dead_end = false;
    bool won = false;
    int hint_step = 0;               ///< 0 for none, 1 for which ball, 2 for which move.
    std::string hint_move;           ///< From step 2.
    bool watching = false;           ///< A shortest answer is being played back.
    std::string says;                ///< The chimp's words.
    std::vector<std::string> errors; ///< In the level's file, since it was opened.
};

struct HoldFacts {
    Cell from;             ///< Where the held ball stands in the position.
    Cell rest;             ///< Where letting go would leave it.
    bool touching = false; ///< It is squashed against something.
    bool resting = false;  ///< It is not on its way to a stop.
};

struct BoardFacts {
    Grid grid;
    Position balls;
    std::optional<HoldFacts> hold;
    std::optional<Cell> chosen;
};

/// Tubes are counted from 1, as in a written pour.
struct SortFacts {
    std::string board; ///< As text.
    std::optional<int> lifted;
    int cursor = 1; ///< Where keys and the pad are.
};

/// Of Solve my board.
struct OwnBoardFacts {
    std::string board;              ///< The present position, in the names of its colours.
    std::vector<std::string> pours; ///< The answer, once there is one.
    int step = 0;                   ///< How many of them have been made.
};

struct EditorFacts {
    Grid grid;
    std::vector<std::string> rows; ///< The draft's picture.
    std::string level;
    std::string file; ///< Where it is saved; empty until it has been.
    bool unsaved = false;
    std::string verdict;
    std::optional<int> par;
    std::optional<std::size_t> positions;
    std::optional<std::vector<Cell>> useless;      ///< Nothing if it is too big to tell.
    std::string question;                          ///< What a dialog is asking.
    std::optional<std::vector<std::string>> needs; ///< Nothing if it is too big to tell.
    std::vector<std::string> pinned;
    std::vector<std::string> answer; ///< The pinned one.
};

} // namespace chimp::ui
