#pragma once

#include "chimp/files/level.hpp"
#include "chimp/i18n/translator.hpp"

#include <string>
#include <string_view>

namespace chimp::files {

/// Returns "chimp1-", or "chimp2-" for a board with white or black, then digits and lower-case
/// letters. Two boards have the same code exactly when they are equal, so a code also identifies
/// its board. The board may have flaws().
std::string share_code(const Puzzle& puzzle);

/// Returns the code, a colon and the moves, in the form that read_code() accepts.
std::string with_moves(std::string_view code, const std::vector<std::string>& moves);

/// Returns true for text that was meant as a code or a link to one, even a damaged one. A file
/// could have such a name too, so look for the file first.
bool looks_like_code(std::string_view text);

/// Ignores the spaces, line breaks, quotes and emphasis that a chat program adds. The level is
/// named "Shared level", and moves after a colon are its answer.
LevelReading read_code(std::string_view code_or_link, const i18n::Translator& tr = {});

} // namespace chimp::files
