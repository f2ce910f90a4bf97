#pragma once

#include "chimp/sort/text.hpp"

// A colour's number also says how it is drawn: 0 is red, 1 yellow, and so on. That is its tint.

namespace chimp::sort {

/// The name of every tint, in order.
Labels tint_names();

/// The tint that a word or an emoji stands for, in any letter case.
std::optional<int> tint_named(std::string_view label);

/// The tint that each label names. Those that name none, or one that is taken, get the first that
/// are left.
std::vector<int> tints_for(const Labels& labels);

/// The board with each colour renumbered as its tint.
Board in_tints(const Board& board, const std::vector<int>& tints);

/// The board with its colours renumbered, so that each is drawn as its label says.
Board in_named_tints(const Board& board, const Labels& labels);

} // namespace chimp::sort
