#pragma once

#include "chimp/deal/deal.hpp"
#include "chimp/files/level.hpp"
#include "console.hpp"

// How `chimp deal` and `chimp daily` show what was dealt.

namespace chimp::cli {

/// `kind` is what dealing it again takes beside the seed: a difficulty, or "daily".
files::Level level_of(const deal::Deal& dealt, std::string_view kind);

/// Its board and par for people, or the keys of its level file for --json.
void show_dealt(Console& console, const files::Level& level, std::string_view note);

} // namespace chimp::cli
