#pragma once

#include "chimp/sort/text.hpp"

#include <algorithm>
#include <span>

// The reader holds a board's text as a grid of tokens, whose rows are lines, tubes or cells.

namespace chimp::sort {

enum class TokenKind : std::uint8_t {
    word, ///< Either one ball, or one ball for each of its characters.
    gap,
    space,
    line_end,
    divider,
    opening,
    closing,
    caption, ///< A whole label such as "Tube 3:". Its text is its letters, or a bullet's dash.
    ignored, ///< A quote or a comment.
    border,  ///< A line drawn across a picture or a table, such as +--+--+.
    invalid,
};
using enum TokenKind;

struct Token {
    TokenKind kind = invalid;
    std::string text;
    TextPosition position;
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;
using Grid = std::vector<Tokens>;

/// Returns the tokens of each line. The text must be UTF-8, with \n between its lines.
Grid tokenize(std::string_view text);

/// Returns a predicate that matches tokens of any of these kinds.
constexpr auto is(std::same_as<TokenKind> auto... kinds) {
    return [=](const Token& token) { return ((token.kind == kinds) || ...); };
}

inline bool is_bullet(const Token& token) {
    return token.kind == caption && token.text == "-";
}

bool has(TokenSpan text, std::same_as<TokenKind> auto... kinds) {
    return std::ranges::any_of(text, is(kinds...));
}

inline int count(TokenSpan text, TokenKind kind) {
    return static_cast<int>(std::ranges::count(text, kind, &Token::kind));
}

inline int count(TokenSpan text, std::string_view written) {
    return static_cast<int>(std::ranges::count(text, written, &Token::text));
}

/// Splits the text at the tokens that match `is_break`. Empty parts are kept.
Grid split(TokenSpan text, auto is_break) {
    Grid parts(1);
    for (const Token& token : text) {
        if (is_break(token)) {
            parts.emplace_back();
        } else {
            parts.back().push_back(token);
        }
    }
    return parts;
}

/// Drops the lines above the first that has a token of one of these kinds.
void skip_to(Grid& lines, std::same_as<TokenKind> auto... kinds) {
    const auto is_wanted = [&](TokenSpan line) { return has(line, kinds...); };
    lines.erase(lines.begin(), std::ranges::find_if(lines, is_wanted));
}

/// Puts the lines together again, with a line end after each.
Tokens joined(const Grid& lines);

TokenSpan trimmed(TokenSpan text);
std::string without_digits(std::string text);
TextFault fault_at(const Token& token, TextFaultKind kind);

/// Looks the text up, ignoring case, in a list such as " red green " with spaces around each word.
bool is_listed(std::string_view list, std::string_view text);

} // namespace chimp::sort
