#pragma once

#include "chimp/ui/pieces.hpp"

#include <optional>
#include <string>
#include <vector>

// These structs describe the game's state for the trace and for tests. None of it is drawn.

namespace chimp::ui {

struct PlayFacts {
    std::string level;
    std::string code; ///< The whole board: a share code, or Ball Sort's text.
    std::vector<std::string> moves;
    std::optional<int> par;
    std::optional<int> fewest;
    bool dead_end = false;
    bool won = false;
    int hint_step = 0;               ///< 0 is no hint, 1 marks the ball, and 2 shows the move.
    std::string hint_move;           ///< This is empty until the hint shows the move.
    bool watching = false;           ///< A shortest answer is being played back.
    std::string says;                ///< The chimp's words.
    std::vector<std::string> errors; ///< Errors saved into the level's file during play.
};

struct HoldFacts {
    Cell from;             ///< Where the held ball stands in the position.
    Cell rest;             ///< Where letting go would leave it.
    bool touching = false; ///< It is squashed against something.
    bool resting = false;  ///< True unless the ball is still rolling to a stop.
};

struct BoardFacts {
    Grid grid;
    Position balls;
    std::optional<HoldFacts> hold;
    std::optional<Cell> chosen;
};

/// Tubes are counted from 1, as in a written pour.
struct SortFacts {
    std::string board;
    std::optional<int> lifted;
    int cursor = 1; ///< The tube that the keyboard or the gamepad points at.
};

/// The state of the Solve my board screens.
struct OwnBoardFacts {
    std::string board;              ///< The present position, in the names of its colours.
    std::vector<std::string> pours; ///< The answer, once there is one.
    int step = 0;                   ///< How many of the pours have been made.
};

struct EditorFacts {
    Grid grid;
    std::vector<std::string> rows; ///< The draft's board, as a level file writes it.
    std::string level;
    std::string file; ///< Where the draft is saved, or empty until it has been.
    bool unsaved = false;
    std::string verdict;
    std::optional<int> par;
    std::optional<std::size_t> positions;
    std::optional<std::vector<Cell>> useless; ///< This is unset if the board is too big to tell.
    std::string question;                     ///< What a dialog is asking.
    /// These two are unset if the board is too big to tell.
    std::optional<std::vector<std::string>> needs;
    std::optional<std::vector<std::string>> ideas;
    std::vector<std::string> pinned;
    std::vector<std::string> answer; ///< The moves of the pinned answer.
};

} // namespace chimp::ui
