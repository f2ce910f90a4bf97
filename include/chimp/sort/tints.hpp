#pragma once

#include "chimp/sort/text.hpp"

// A colour's number also says how it is drawn: 0 is red, 1 yellow, and so on. That is its tint.

namespace chimp::sort {

Labels tint_names();

/// Returns the tint that a word or an emoji stands for, in any letter case.
std::optional<int> tint_named(std::string_view label);

/// Gives each label the tint that it names. A label that names no tint, or one that is already
/// taken, gets the first unused tint.
std::vector<int> tints_for(const Labels& labels);

/// Renumbers each colour `c` of the board as `tints[c]`.
TubeBoard in_tints(const TubeBoard& board, const std::vector<int>& tints);

/// Renumbers the board's colours so that each is drawn in the tint that its label names.
TubeBoard in_named_tints(const TubeBoard& board, const Labels& labels);

} // namespace chimp::sort
