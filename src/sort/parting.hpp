#pragma once

#include "spelling.hpp"

// The reader's second step: the ways to part a text into tubes.

namespace chimp::sort {

struct Parting {
    TubeTexts tubes;
    std::optional<TextFault> fault; ///< Why the text cannot be parted this way.
    std::vector<TextWarning> warnings;
    bool is_by_dividers = false; ///< If not, a space between two balls parts words.
};

/// Each of the deepest bracketed lists is a tube. There are none if no list has balls, or if the
/// lists stand on lines of their own among tubes that have no brackets.
Parting by_lists(GlyphSpan text);

/// Each line is a tube, but for headings and blank lines.
Parting by_lines(GlyphSpan text);

/// The lines as one text that was wrapped, so that their ends part nothing.
Parting by_dividers_alone(const Parting& lines);

/// The different ways to part the lines, from the widest break to the narrowest. Never none.
std::vector<Parting> partings_of(const Parting& lines);

} // namespace chimp::sort
