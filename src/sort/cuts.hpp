#pragma once

#include "tokenizer.hpp"

// The ways in which a text that gives one tube after another can be cut into tubes.

namespace chimp::sort {

/// What stands between two tubes.
enum class Separator : std::uint8_t {
    line,    ///< A line's end, or the brackets of a list.
    divider, ///< That, or one kind of divider.
    any,     ///< That, or a divider of any kind, or else a space.
    wrapped, ///< One kind of divider alone, as a line's end may have fallen inside a tube.
};

struct Cut {
    Separator separator = Separator::line;
    std::vector<TokenSpan> tubes;
    std::optional<TextFault> fault; ///< Why the text cannot be cut this way.
    std::vector<TextWarning> warnings;
};

/// Every cut that makes several tubes, from the widest separator to the narrowest. If none does,
/// the only cut is the one by lines.
std::vector<Cut> cuts_of(TokenSpan text);

/// The cut that takes each bracketed list for a tube. It has no tubes unless there are two lists.
Cut cut_into_lists(TokenSpan text);

} // namespace chimp::sort
