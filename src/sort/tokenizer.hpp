#pragma once

#include "chimp/sort/text.hpp"

#include <algorithm>
#include <span>

// The reader's first step: a board's text as words and punctuation.

namespace chimp::sort {

/// Both count from 1.
struct Place {
    int line = 1;
    int column = 1;
};

enum class TokenKind : std::uint8_t {
    word, ///< One ball, or one for each of its characters.
    gap,
    space,
    line_end,
    divider,
    open,
    close,
    label, ///< The whole of one, such as "Tube 3:". Its text is its letters, or a bullet's dash.
    aside, ///< A quote or a comment.
    rule,  ///< A part of a line that is drawn across a picture or a table.
    hidden,
    stray,
};

struct Token {
    TokenKind kind = TokenKind::stray;
    std::string text;
    Place place;
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// The text is UTF-8, and its lines end in \n.
Tokens tokenize(std::string_view text);

/// A predicate for tokens of any of these kinds.
constexpr auto is(std::same_as<TokenKind> auto... kinds) {
    return [=](const Token& token) { return ((token.kind == kinds) || ...); };
}

bool has(TokenSpan text, std::same_as<TokenKind> auto... kinds) {
    return std::ranges::any_of(text, is(kinds...));
}

inline bool has_places(TokenSpan text) {
    return has(text, TokenKind::word, TokenKind::gap);
}

/// The parts between the tokens that `is_break` picks out, blank ones too.
std::vector<TokenSpan> split(TokenSpan text, auto is_break) {
    std::vector<TokenSpan> parts;
    auto first = text.begin();
    for (auto at = first; at != text.end(); ++at) {
        if (is_break(*at)) {
            parts.emplace_back(first, at);
            first = at + 1;
        }
    }
    parts.emplace_back(first, text.end());
    return parts;
}

inline std::vector<TokenSpan> lines_of(TokenSpan text) {
    return split(text, is(TokenKind::line_end));
}

/// Without the spaces at its ends.
TokenSpan trimmed(TokenSpan text);

/// Whether the word, in any letter case, is in a list that has a space on both sides of each.
bool is_among(std::string_view list, std::string_view word);

inline constexpr std::string_view digits = "0123456789";

std::string without_digits(std::string word);

} // namespace chimp::sort
