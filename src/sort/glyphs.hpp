#pragma once

#include "chimp/sort/text.hpp"

#include <span>

// The reader's first step: what each character of a board's text is for.

namespace chimp::sort {

/// Both count from 1.
struct Place {
    int line = 1;
    int column = 1;
};

enum class Role : std::uint8_t {
    ball, ///< Or a part of a ball's name.
    gap,
    space,
    line_end,
    divider,
    open,
    close,
    label, ///< Stands for the whole of one, such as "Tube 3:".
    aside, ///< A quote, or the start of a comment.
    hidden,
    stray,
};

struct Glyph {
    Role role = Role::stray;
    char32_t code = 0;
    Place place;
    std::u32string stem; ///< A label's letters.
};

using Glyphs = std::vector<Glyph>;
using GlyphSpan = std::span<const Glyph>;

/// Of valid UTF-8, less its comments and the invisible characters that pasting brings along.
Glyphs glyphs_of(std::string_view text);

bool has_role(GlyphSpan text, Role role);

inline bool has_balls(GlyphSpan text) {
    return has_role(text, Role::ball);
}

inline bool has_places(GlyphSpan text) {
    return has_balls(text) || has_role(text, Role::gap);
}

inline bool is_divider(const Glyph& glyph) {
    return glyph.role == Role::divider;
}

/// The parts between the glyphs that `parts` picks out, blank ones too.
template <class Parts>
std::vector<GlyphSpan> split(GlyphSpan text, Parts parts) {
    std::vector<GlyphSpan> pieces;
    std::size_t first = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || parts(text[at])) {
            pieces.push_back(text.subspan(first, at - first));
            first = at + 1;
        }
    }
    return pieces;
}

/// The glyph that ended a part of the text. Null for the last part.
inline const Glyph* glyph_after(GlyphSpan part, GlyphSpan text) {
    const Glyph* const next = part.data() + part.size();
    return next == text.data() + text.size() ? nullptr : next;
}

std::vector<GlyphSpan> lines_of(GlyphSpan text);

inline bool is_digit(const Glyph& glyph) {
    return glyph.code >= '0' && glyph.code <= '9';
}

/// Changes only a to z.
std::string in_capitals(std::string_view label);

Reading refusal(TextFault fault, Place place);

} // namespace chimp::sort
