#pragma once

#include "tokenizer.hpp"

// The ways in which tubes may be laid out in a text.

namespace chimp::sort {

enum class Layout : std::uint8_t { upright, lists, lines, dividers, wrapped, spaces };

/// A text cut into tubes in one way.
struct Cut {
    Layout layout = Layout::lines;
    std::vector<TokenSpan> tubes;
    std::optional<TextFault> fault; ///< Why the text cannot be cut this way.
    std::vector<TextWarning> warnings;
};

/// The different cuts of a text, from the widest break to the narrowest. There is at least one.
std::vector<Cut> cuts_of(TokenSpan text);

} // namespace chimp::sort
