#pragma once

#include "chimp/files/save.hpp"

#include <string>
#include <string_view>

// A save as JSON.

namespace chimp::files {

inline constexpr int save_format = 1;

enum class SaveState : std::uint8_t { good, damaged, newer };

struct ParsedSave {
    SaveState state = SaveState::good;
    Save save; ///< Empty if damaged. Of a newer format, it is empty unless it reads like this one.
};

/// Takes any bytes.
ParsedSave parse_save(std::string_view text);

/// `text`, which is a good save or empty, with the changes that lead from `before` to `after`.
/// All else stays: keys that this version does not know, and what another running copy has written.
/// Wins are only ever added or bettered.
std::string amended_save(std::string_view text, const Save& before, const Save& after);

} // namespace chimp::files
