#pragma once

#include "chimp/sort/text.hpp"

namespace chimp::sort {

struct WrittenBall {
    std::string label;
    int column = 1;
};

/// One way to take a board's text: its tubes of balls, not yet counted.
using Draft = std::vector<std::vector<WrittenBall>>;

Reading refusal(std::string error, int column = 1);

/// The board, if the draft adds up and is within the limits.
Reading check(const Draft& draft);

/// How many colours have the wrong number of balls.
std::size_t miscounted_colours(const Draft& draft);

} // namespace chimp::sort
