#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::sort {

/// What a character means in a board's text.
enum class Role : std::uint8_t { ball, gap, space, divider, stray };

struct Glyph {
    Role role = Role::stray;
    std::string text; ///< For a stray, a name for it that is safe to print.
    int column = 1;
};

/// The characters of UTF-8 text, less the invisible ones that pasting brings along.
std::vector<Glyph> glyphs(std::string_view text);

} // namespace chimp::sort
