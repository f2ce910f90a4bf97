#pragma once

#include "chimp/sort/text.hpp"

#include <algorithm>
#include <span>

// The first step in reading a Ball Sort board is to split its text into words and punctuation.

namespace chimp::sort {

enum class TokenKind : std::uint8_t {
    word, ///< Either one ball, or one ball for each of its characters.
    gap,
    space,
    line_end,
    divider,
    open,
    close,
    label,   ///< A whole label such as "Tube 3:". Its text is its letters, or a bullet's dash.
    ignored, ///< A quote or a comment.
    border,  ///< Part of a line drawn across a picture or a table, such as +--+--+.
    invalid,
};

struct Token {
    TokenKind kind = TokenKind::invalid;
    std::string text;
    TextPosition position;
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// The text must be UTF-8, with \n between its lines.
Tokens tokenize(std::string_view text);

/// Returns a predicate that matches tokens of any of these kinds.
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

/// A place is one slot of a tube, written as either a ball or a gap.
inline bool has_places(TokenSpan text) {
    return has(text, TokenKind::word, TokenKind::gap);
}

/// Splits the text at the tokens that match `is_break`. Empty parts are kept.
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

/// Returns the token that follows `part` within `whole`, or null if there is none.
const Token* token_after(TokenSpan part, TokenSpan whole);

/// Returns null if the text has no label.
const Token* last_label(TokenSpan text);

/// Labels match if they are of one series, like "Tube 1:" and "Tube 2:" or "A:" and "B:", or null.
bool labels_match(const Token* label, const Token* other);

TextFault fault_at(const Token& token, TextFaultKind kind);

TokenSpan trimmed(TokenSpan text);

/// Looks the word up, ignoring case, in a list such as " red green " with spaces around each word.
bool is_listed(std::string_view list, std::string_view word);

inline constexpr std::string_view digits = "0123456789";

std::string without_digits(std::string word);

} // namespace chimp::sort
