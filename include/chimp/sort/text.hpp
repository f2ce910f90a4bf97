#pragma once

#include "chimp/sort/pour.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How boards and pours are written.

namespace chimp::sort {

/// What each colour is called. Where there are none, the colours are A, B, C and so on.
using Labels = std::vector<std::string>;

std::string label(int colour, const Labels& labels = {});

/// "ABCA,BBCA,CCAB,-,-": floor first, with "-" for an empty tube.
std::string name(const Board& board, const Labels& labels = {});

/// "1>4", counting tubes from 1.
std::string name(Pour pour);
std::optional<Pour> parse_pour(std::string_view text);

struct Reading {
    std::optional<Board> board; ///< Nothing if the text is at fault.
    Labels labels;              ///< The writer's own names for the colours.
    std::string error;          ///< What is wrong, and what would be right. Always safe to print.
    int column = 1;             ///< Where the error is, in characters from 1.
};

/// Reads a board as people write them. Tubes are parted by , ; | / or, without those, by spaces.
/// A ball is a letter, a digit or an emoji, or a word if spaces part the balls. Letter case counts
/// only where the board adds up that way. Colours are numbered in the order of their labels.
Reading read_board(std::string_view text);

} // namespace chimp::sort
