#pragma once

#include "chimp/files/save.hpp"

#include <string>
#include <string_view>

namespace chimp::files {

inline constexpr int save_format = 1;

enum class SaveState : std::uint8_t { good, damaged, newer };

struct ParsedSave {
    SaveState state = SaveState::good;
    Save save; ///< The save, or an empty one if it is damaged or in an unreadable newer format.
};

/// Accepts any bytes, and never throws.
ParsedSave parse_save(std::string_view text);

/// Applies the changes from `before` to `after` to `text`, which is a good save or empty. It keeps
/// everything else, such as keys that this version does not know and what another running copy has
/// written. Wins are only ever added or improved.
std::string amended_save(std::string_view text, const Save& before, const Save& after);

} // namespace chimp::files
