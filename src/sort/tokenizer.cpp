#include "tokenizer.hpp"

#include "chimp/unicode/unicode.hpp"

namespace chimp::sort {
namespace {

constexpr auto punctuation = std::to_array<std::pair<TokenKind, std::u32string_view>>({
    {TokenKind::gap, U"-_.~\u2013\u2014"},
    {TokenKind::line_end, U"\n"},
    {TokenKind::divider, U",;|/\u2502\u2551"},
    {TokenKind::open, U"[({"},
    {TokenKind::close, U"])}"},
    {TokenKind::label, U":="},
    {TokenKind::ignored, U"#\"'`\u2018\u2019\u201C\u201D"},
    {TokenKind::invalid, U"\u2753\u2754"},
});

/// Classifies the first character of the text.
TokenKind kind_of(std::string_view text) {
    const char32_t code = text.empty() ? U'\n' : unicode::code_points(text.substr(0, 4)).front();
    for (const auto& [kind, codes] : punctuation) {
        if (codes.find(code) != std::u32string_view::npos) {
            return kind;
        }
    }
    const bool is_shape = code >= 0x25A0 && code <= 0x2BFF;
    const bool is_emoji = code >= 0x1F300 && code <= 0x1FAFF;
    if (unicode::is_alphanumeric(code) || is_shape || is_emoji) {
        return TokenKind::word;
    }
    return unicode::is_blank(code) ? TokenKind::space : TokenKind::invalid;
}

/// Returns the size of the comment or code fence at the start of `rest`, or 0 if there is none.
std::size_t comment_size(std::string_view rest, TokenKind before) {
    if (rest.starts_with("/*")) {
        const std::size_t end = rest.find("*/", 2);
        return end == std::string_view::npos ? 0 : end + 2;
    }
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (line.starts_with('#')) {
        // The # in "#ff0000" or in Tube #1 is part of a name, and does not begin a comment.
        const bool is_name = kind_of(line.substr(1)) == TokenKind::word &&
                             (before == TokenKind::ignored || line.find_first_of(digits) == 1);
        return is_name ? 0 : line.size();
    }
    const bool is_fence = before == TokenKind::line_end && line.starts_with("```") &&
                          line.find_first_of("`,;|/[ ", 3) == std::string_view::npos;
    return is_fence || (line.starts_with("//") && before != TokenKind::word) ? line.size() : 0;
}

/// Returns the kind and byte size of the lexeme that starts `rest`, whose first character has
/// `size` bytes.
std::pair<TokenKind, std::size_t> next_lexeme(std::string_view rest, std::size_t size,
                                              TokenKind before) {
    if (const std::size_t comment = comment_size(rest, before); comment > 0) {
        return {TokenKind::ignored, comment};
    }
    // Straight after a word, as in "A""B", the first of two quotes only closes that word.
    if (before != TokenKind::word && (rest.starts_with("\"\"") || rest.starts_with("''"))) {
        return {TokenKind::gap, 2};
    }
    const bool joins_words = rest.starts_with('_') && before == TokenKind::word &&
                             kind_of(rest.substr(1)) == TokenKind::word;
    return {joins_words ? TokenKind::word : kind_of(rest), size};
}

Tokens scan(std::string_view text) {
    Tokens tokens;
    TextPosition position;
    std::size_t at = 0;
    std::size_t taken = 0;
    for (const std::string_view character : unicode::graphemes(text)) {
        if (at >= taken) {
            const TokenKind before = tokens.empty() ? TokenKind::line_end : tokens.back().kind;
            const auto [kind, size] = next_lexeme(text.substr(at), character.size(), before);
            if (kind != TokenKind::word || before != TokenKind::word) {
                tokens.push_back({.kind = kind, .position = position});
            }
            tokens.back().text += text.substr(at, size);
            taken = at + size;
        }
        at += character.size();
        position = character == "\n" ? TextPosition{position.line + 1, 1}
                                     : TextPosition{position.line, position.column + 1};
    }
    return tokens;
}

/// Recognises lines such as +--+--+, ===== and \_/ \_/, and the |---|---| of a Markdown table.
bool is_border(TokenSpan line) {
    const auto is_box_drawing = [](const Token& one) {
        return one.kind == TokenKind::invalid && one.text >= "\u2500" && one.text < "\u25A0";
    };
    const bool is_markdown = count(line, "|") > 2 && count(line, "-") >= 3 * (count(line, "|") - 1);
    return !has(line, TokenKind::word) &&
           (is_markdown || count(line, "+") + count(line, "\\") > 0 || count(line, "=") > 2 ||
            std::ranges::any_of(line, is_box_drawing));
}

/// A full stop after the last of several words ends a sentence, and is not an empty place.
bool ends_sentence(TokenSpan line) {
    return count(line, TokenKind::word) > 1 && count(line, ".") == 1 && line.back().text == "." &&
           line.end()[-2].kind == TokenKind::word;
}

/// Returns the line's bullet, or the full stop of a number such as "3.", or else null.
const Token* list_marker(TokenSpan line) {
    const bool is_numbered =
        line.size() > 1 && line[1].text == "." && without_digits(line[0].text).empty();
    const bool is_bullet = !line.empty() && is_listed(" - * \u2022 ", line[0].text);
    const TokenSpan rest = line.subspan(is_numbered ? 1 : 0);
    return (is_numbered || is_bullet) && (rest.size() == 1 || rest[1].kind == TokenKind::space)
               ? rest.data()
               : nullptr;
}

/// Turns list markers into labels if every line of balls has one. Otherwise "-" stays a gap.
void mark_list(Tokens& text) {
    std::vector<std::ptrdiff_t> markers;
    int with_balls = 0;
    for (const TokenSpan line : lines_of(text)) {
        if (const Token* const marker = list_marker(trimmed(line))) {
            markers.push_back(marker - text.data());
            with_balls += has({marker, std::to_address(line.end())}, TokenKind::word) ? 1 : 0;
        } else if (with_balls > 0 && has(line, TokenKind::word) && !has(line, TokenKind::label)) {
            return;
        }
    }
    for (const std::ptrdiff_t marker : markers) {
        text[marker].kind = with_balls > 1 ? TokenKind::label : text[marker].kind;
    }
}

/// Merges each label into one token. A label is the words before a colon, an equals sign, a list
/// marker or the bracket of "3)".
Tokens with_labels_joined(const Tokens& text) {
    const bool has_brackets = count(text, "(") > 0;
    const auto is_label_text = is(TokenKind::word, TokenKind::space, TokenKind::ignored);
    Tokens joined;
    for (Token token : text) {
        if (token.kind == TokenKind::label || (token.text == ")" && !has_brackets)) {
            token = {TokenKind::label, token.text == "-" ? "-" : "", token.position};
            for (; !joined.empty() && is_label_text(joined.back()); joined.pop_back()) {
                if (joined.back().kind == TokenKind::word) {
                    token.text.insert(0, without_digits(joined.back().text));
                }
            }
        }
        joined.push_back(std::move(token));
    }
    return joined;
}

/// "Tube 3" is a label even without a colon, as it is in a sheet's heading.
void mark_tube_names(Tokens& text) {
    for (auto name = text.begin(); name != text.end(); ++name) {
        const std::string stem = without_digits(name->text);
        if (name->kind != TokenKind::word || !is_listed(" tube bottle flask vial ", stem)) {
            continue;
        }
        const auto number =
            stem != name->text
                ? name
                : std::find_if_not(name + 1, text.end(), is(TokenKind::space, TokenKind::ignored));
        if (number == name || (number != text.end() && without_digits(number->text).empty())) {
            std::fill(name + 1, number + 1, Token{TokenKind::ignored, "", name->position});
            *name = {TokenKind::label, stem, name->position};
        }
    }
}

} // namespace

Tokens tokenize(std::string_view text) {
    Tokens tokens = scan(text);
    for (const TokenSpan whole_line : lines_of(tokens)) {
        const TokenSpan line = trimmed(whole_line);
        const auto first = tokens.begin() + (line.data() - tokens.data());
        if (is_border(line)) {
            std::fill_n(first, line.size(), Token{TokenKind::border, "", first->position});
        } else if (ends_sentence(line)) {
            first[std::ssize(line) - 1].kind = TokenKind::ignored;
        }
    }
    mark_list(tokens);
    tokens = with_labels_joined(tokens);
    mark_tube_names(tokens);
    return tokens;
}

const Token* token_after(TokenSpan part, TokenSpan whole) {
    const Token* const next = part.data() + part.size();
    return next == whole.data() + whole.size() ? nullptr : next;
}

const Token* last_label(TokenSpan text) {
    const auto label = std::find_if(text.rbegin(), text.rend(), is(TokenKind::label));
    return label == text.rend() ? nullptr : &*label;
}

bool labels_match(const Token* label, const Token* other) {
    if (label == nullptr || other == nullptr) {
        return label == other;
    }
    return label->text == other->text || (label->text.size() == 1 && other->text.size() == 1);
}

TextFault fault_at(const Token& token, TextFaultKind kind) {
    return {kind, token.position, unicode::code_points(token.text).front()};
}

TokenSpan trimmed(TokenSpan text) {
    const auto first = std::ranges::find_if_not(text, is(TokenKind::space));
    const auto last =
        std::find_if_not(text.rbegin(), std::reverse_iterator(first), is(TokenKind::space));
    return {first, last.base()};
}

std::string without_digits(std::string word) {
    std::erase_if(word, [](char one) { return digits.find(one) != std::string_view::npos; });
    return word;
}

bool is_listed(std::string_view list, std::string_view word) {
    return list.find(' ' + unicode::folded(word) + ' ') != std::string_view::npos;
}

} // namespace chimp::sort
