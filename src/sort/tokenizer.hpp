#pragma once

#include "chimp/sort/text.hpp"

#include <algorithm>
#include <span>

// The reader's first step: a board's text as words and punctuation.

namespace chimp::sort {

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
    stray,
};

struct Token {
    TokenKind kind = TokenKind::stray;
    std::string text;
    TextPlace place;
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// The text must be UTF-8, with \n between its lines.
Tokens tokenize(std::string_view text);

/// A predicate for tokens of any of these kinds.
constexpr auto is(std::same_as<TokenKind> auto... kinds) {
    return [=](const Token& token) { return ((token.kind == kinds) || ...); };
}

bool has(TokenSpan text, std::same_as<TokenKind> auto... kinds) {
    return std::ranges::any_of(text, is(kinds...));
}

inline std::ptrdiff_t count(TokenSpan text, TokenKind kind) {
    return std::ranges::count(text, kind, &Token::kind);
}

inline std::ptrdiff_t count(TokenSpan text, std::string_view written) {
    return std::ranges::count(text, written, &Token::text);
}

/// A place is a ball or a gap.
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

/// Null if the part ends where the whole does.
const Token* token_after(TokenSpan part, TokenSpan whole);

/// Null if the text has none.
const Token* last_label(TokenSpan text);

/// True for "Tube 1:" and "Tube 2:", for "A:" and "B:", and for two labels that are both null.
bool are_alike(const Token* label, const Token* other);

TextFault fault_at(const Token& token, TextFaultKind kind);

/// Without the spaces at its ends.
TokenSpan trimmed(TokenSpan text);

/// Whether the word, in any letter case, is in a list that has a space on both sides of each.
bool is_among(std::string_view list, std::string_view word);

inline constexpr std::string_view digits = "0123456789";

std::string without_digits(std::string word);

} // namespace chimp::sort
