#include "tokenizer.hpp"

#include "chimp/unicode/unicode.hpp"

namespace chimp::sort {
namespace {

constexpr auto punctuation = std::to_array<std::pair<TokenKind, std::u32string_view>>({
    {gap, U"-_.~\u2013\u2014"},
    {line_end, U"\n"},
    {divider, U",;|/\u2502\u2551"},
    {opening, U"[({"},
    {closing, U"])}"},
    {caption, U":="},
    {ignored, U"#\"'`\u2018\u2019\u201C\u201D"},
    {invalid, U"\u2753\u2754"},
});

/// Classifies the first character of the text.
TokenKind kind_of(std::string_view text) {
    const char32_t code = text.empty() ? U'\n' : unicode::code_points(text.substr(0, 4)).front();
    for (const auto& [kind, codes] : punctuation) {
        if (codes.find(code) != std::u32string_view::npos) {
            return kind;
        }
    }
    const bool is_emoji = (code >= 0x25A0 && code <= 0x2BFF) || (code >= 0x1F300 && code < 0x1FB00);
    if (unicode::is_alphanumeric(code) || is_emoji) {
        return word;
    }
    return unicode::is_blank(code) ? space : invalid;
}

/// Returns the token that starts `rest`, or for a word just its first `character`.
Token next_token(std::string_view rest, std::string_view character, TokenKind before) {
    if (rest.starts_with("/*") && rest.find("*/", 2) != std::string_view::npos) {
        return {ignored, std::string(rest.substr(0, rest.find("*/", 2) + 2))};
    }
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const bool precedes_word = kind_of(rest.substr(character.size())) == word;
    // The # in "#ff0000" or in Tube #1 is part of a name, and does not begin a comment.
    const bool is_name = precedes_word && (before == ignored || (rest[1] >= '0' && rest[1] <= '9'));
    const bool is_fence = before == line_end && line.starts_with("```") &&
                          line.find_first_of("`,;|/[ ", 3) == std::string_view::npos;
    if (is_fence || (line.starts_with('#') && !is_name) ||
        (line.starts_with("//") && before != word)) {
        return {ignored, std::string(line)};
    }
    // Straight after a word, as in "A""B", the first of two quotes only closes that word.
    if (before != word && (line.starts_with("\"\"") || line.starts_with("''"))) {
        return {gap, "\"\""};
    }
    // The brackets of a type, as in "number[][] tubes =", are not empty tubes.
    if (line.starts_with("[]") && (before == word || before == ignored) &&
        line.find('=') != std::string_view::npos) {
        return {ignored, "[]"};
    }
    const bool joins_words = character == "_" && before == word && precedes_word;
    return {joins_words ? word : kind_of(rest), std::string(character)};
}

Tokens scan(std::string_view text) {
    Tokens tokens;
    TextPosition position;
    std::size_t taken = 0;
    for (const std::string_view character : unicode::graphemes(text)) {
        if (const std::size_t at = character.data() - text.data(); at >= taken) {
            const TokenKind before = tokens.empty() ? line_end : tokens.back().kind;
            const Token next = next_token(text.substr(at), character, before);
            if (next.kind != word || before != word) {
                tokens.push_back({next.kind, "", position});
            }
            tokens.back().text += next.text;
            taken = at + next.text.size();
        }
        position = character == "\n" ? TextPosition{position.line + 1, 1}
                                     : TextPosition{position.line, position.column + 1};
    }
    return tokens;
}

/// Recognises lines such as +--+--+, ===== and \_/ \_/, and a Markdown table's |---| or |:-:|.
bool is_border(TokenSpan line) {
    const auto is_drawn = [](const Token& one) {
        return one.text == "+" || one.text == "\\" ||
               (one.kind == invalid && one.text >= "\u2500" && one.text < "\u25A0");
    };
    const int cells = count(line, "|") - 1;
    const bool is_markdown = cells > 1 && (count(line, "-") >= 3 * cells || count(line, ":") > 0);
    return !has(line, word) &&
           (is_markdown || count(line, "=") > 2 || std::ranges::any_of(line, is_drawn));
}

/// A full stop after the last of several words ends a sentence, and is not an empty place.
bool ends_sentence(TokenSpan line) {
    return count(line, word) > 1 && count(line, ".") == 1 && line.back().text == "." &&
           line.end()[-2].kind == word;
}

/// Returns the line's bullet, or the full stop of a number such as "3.", or else the line's end.
Tokens::iterator list_marker(Tokens& line) {
    const auto first = std::ranges::find_if_not(line, is(space));
    const bool is_numbered =
        line.end() - first > 1 && first[1].text == "." && without_digits(first->text).empty();
    const auto marker = is_numbered ? first + 1 : first;
    const bool is_marker =
        is_numbered || (first != line.end() && is_listed(" - * \u2022 ", first->text));
    return is_marker && (marker + 1 == line.end() || marker[1].kind == space) ? marker : line.end();
}

/// Turns list markers into captions if every line of balls has one. Otherwise "-" stays a gap.
void mark_list(Grid& lines) {
    Grid marked = lines;
    int with_balls = 0;
    for (Tokens& line : marked) {
        if (const auto marker = list_marker(line); marker != line.end()) {
            marker->kind = caption;
            with_balls += has({marker, line.end()}, word) ? 1 : 0;
        } else if (with_balls > 0 && has(line, word) && !has(line, caption)) {
            return;
        }
    }
    lines = with_balls > 1 ? marked : lines;
}

/// Joins the words before a colon, an equals sign or a list marker into one caption. So does the
/// bracket of "3)", in a text that opens none.
Tokens with_captions_joined(TokenSpan line, bool opens_brackets) {
    Tokens result;
    for (Token token : line) {
        if (token.kind == caption || (token.text == ")" && !opens_brackets)) {
            token = {caption, token.text == "-" ? "-" : "", token.position};
            for (; !result.empty() && is(word, space, ignored)(result.back()); result.pop_back()) {
                token.text.insert(0, result.back().kind == word ? without_digits(result.back().text)
                                                                : "");
            }
        }
        result.push_back(token);
    }
    return result;
}

/// "Tube 3" is a caption even without a colon, as it is in a sheet's heading.
void mark_tube_names(Tokens& line) {
    for (auto name = line.begin(); name != line.end(); ++name) {
        const std::string stem = without_digits(name->text);
        const auto last =
            stem != name->text ? name : std::find_if_not(name + 1, line.end(), is(space, ignored));
        if (name->kind == word && is_listed(" tube bottle flask vial ", stem) &&
            (last == name || (last != line.end() && without_digits(last->text).empty()))) {
            *name = {caption, stem, name->position};
            line.erase(name + 1, last + 1);
        }
    }
}

/// In a sheet that was copied with tabs, a row of tabs alone is a blank row, as one of commas is.
void mark_blank_rows(Grid& lines) {
    const auto has_cells = [](TokenSpan line) { return count(trimmed(line), "\t") > 1; };
    const auto filled = std::ranges::find_if(lines, has_cells);
    const int tabs = filled == lines.end() ? -1 : count(*filled, "\t");
    for (Tokens& line : lines) {
        if (std::ssize(line) == tabs && count(line, "\t") == tabs) {
            std::ranges::for_each(line, [](Token& tab) { tab.kind = divider; });
        }
    }
}

} // namespace

Grid tokenize(std::string_view text) {
    Grid lines = split(scan(text), is(line_end));
    for (Tokens& line : lines) {
        if (is_border(line)) {
            line = {{border, "", line.front().position}};
        } else if (ends_sentence(trimmed(line))) {
            std::ranges::find(line, ".", &Token::text)->kind = ignored;
        }
    }
    mark_list(lines);
    mark_blank_rows(lines);
    const bool opens_brackets = count(joined(lines), "(") > 0;
    for (Tokens& line : lines) {
        line = with_captions_joined(line, opens_brackets);
        mark_tube_names(line);
    }
    return lines;
}

Tokens joined(const Grid& lines) {
    Tokens text;
    for (const Tokens& line : lines) {
        text.insert(text.end(), line.begin(), line.end());
        text.push_back({line_end, "\n"});
    }
    return text;
}

TokenSpan trimmed(TokenSpan text) {
    const auto first = std::ranges::find_if_not(text, is(space));
    return {first, std::find_if_not(text.rbegin(), std::reverse_iterator(first), is(space)).base()};
}

std::string without_digits(std::string text) {
    std::erase_if(text, [](char one) { return one >= '0' && one <= '9'; });
    return text;
}

TextFault fault_at(const Token& token, TextFaultKind kind) {
    return {kind, token.position, unicode::code_points(token.text).front()};
}

bool is_listed(std::string_view list, std::string_view text) {
    return list.find(' ' + unicode::folded(text) + ' ') != std::string_view::npos;
}

} // namespace chimp::sort
