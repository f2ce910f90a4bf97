#pragma once

#include "chimp/sort/text.hpp"

namespace chimp::modes {

/// Replaces the labels that name tints by their English names, which sort::tints_for() knows. One
/// word can name different colours in two languages, so all are read in the language that knows
/// most.
sort::Labels in_english(sort::Labels labels);

} // namespace chimp::modes
