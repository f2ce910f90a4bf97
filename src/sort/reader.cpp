// This file decodes a board's text, skips and obeys its headings, and adds any spare tubes.

#include "reader.hpp"

#include "chimp/sort/tints.hpp"
#include "chimp/unicode/unicode.hpp"

#include <utility>

namespace chimp::sort {
namespace {

constexpr std::string_view heading_words =
    " level stage puzzle board sort game tube tubes bottle bottles ball balls slot position layer "
    "colour color top bottom ";

bool is_among(std::u32string_view codes, char32_t code) {
    return codes.find(code) != std::u32string_view::npos;
}

TextPosition end_of(std::string_view text) {
    return {static_cast<int>(std::ranges::count(text, '\n')) + 1,
            static_cast<int>(unicode::graphemes(text.substr(text.rfind('\n') + 1)).size()) + 1};
}

/// Turns every kind of line end into \n, and removes byte order marks, zero-width spaces and the
/// variation selector that asks for an emoji's coloured form.
std::string normalized(std::string_view text) {
    std::u32string result;
    char32_t before = 0;
    for (const char32_t code : unicode::code_points(unicode::composed(text))) {
        if (is_among(U"\r\v\f\u0085\u2028\u2029", code)) {
            result += '\n';
        } else if (!is_among(U"\uFEFF\u200B\uFE0F", code) && (code != '\n' || before != '\r')) {
            result += code;
        }
        before = code;
    }
    return unicode::utf8_of(result);
}

/// Finds the errors that do not depend on how the text is cut into tubes.
std::optional<TextFault> fault_in_tokens(const Tokens& text) {
    using enum TextFaultKind;
    if (const auto bad = std::ranges::find_if(text, is(invalid)); bad != text.end()) {
        const TextFaultKind kind = bad->text[0] == '\0' ? not_utf8 : stray_character;
        return fault_at(*bad, is_listed(" ? \u2753 \u2754 ", bad->text) ? hidden_ball : kind);
    }
    if (has(text, word)) {
        return std::nullopt;
    }
    const auto are_captions = [](const Token& one, const Token& next) {
        return one.kind == caption && next.kind == caption;
    };
    const bool captions_meet = std::ranges::adjacent_find(text, are_captions) != text.end();
    return TextFault{captions_meet ? only_labels : no_balls};
}

bool is_count(const Token& one) {
    return one.text.size() < 3 && without_digits(one.text).empty() &&
           std::stoi(one.text) <= max_tubes;
}

/// A title contains one of `heading_words`, or is a spreadsheet row with only one long cell filled.
bool is_title(TokenSpan line, const Tokens& words) {
    const auto has_word = [&](std::string_view list) {
        return std::ranges::any_of(
            words, [&](const Token& one) { return is_listed(list, without_digits(one.text)); });
    };
    const Tokens cells = places_in(line, Spelling::phrase);
    const bool is_lone_cell = cells.size() == 1 && count(line, divider) > 1 &&
                              !tint_named(cells[0].text) &&
                              unicode::graphemes(cells[0].text).size() > max_capacity;
    return !has_word(empty_words) && (is_lone_cell || has_word(heading_words));
}

/// Recognises header rows such as "top, 2, 3, bottom", "top, 2, 3, 4" and "1 (top), 2, 3, 4".
bool begins_with_top(const Tokens& words) {
    const auto top =
        std::ranges::find_if(words, [](const Token& one) { return is_listed(" top ", one.text); });
    if (top == words.end()) {
        return false;
    }
    const bool is_number_one =
        top != words.begin() && top[-1].text == "1" && is_count(words.back());
    return is_number_one || is_listed(" bottom floor ", words.back().text) ||
           words.back().text == std::to_string(words.end() - top);
}

/// Skips one line of counts, title or header row. Returns false if the first line is none of these.
bool skip_heading(TextBody& body, std::vector<int>& counts) {
    constexpr std::size_t max_counts = 3;
    skip_to(body.lines, word, gap, invalid);
    const Tokens line = std::exchange(body.lines.front(), {});
    const Tokens words = places_in(line, Spelling::word);
    const bool may_hide_balls = has(line, invalid);
    if (is_numbering(line) && !may_hide_balls) {
        body.numbering = line;
    } else if (std::ranges::all_of(words, is_count) && counts.size() + words.size() <= max_counts &&
               !may_hide_balls) {
        for (const Token& number : words) {
            counts.push_back(std::stoi(number.text));
        }
        return true;
    } else if (!is_title(line, words)) {
        return false;
    }
    body.order.says_top = body.order.says_top || begins_with_top(words);
    skip_to(body.lines, word, gap, caption, opening, border, invalid);
    // Dashes under a title could be an empty tube or an underline, so refuse to guess.
    const TokenSpan next = body.lines.empty() ? TokenSpan{} : trimmed(body.lines.front());
    return next.size() < 2 || count(next, "-") != std::ssize(next);
}

/// Adds empty tubes if none is written and a count is a little above the number of tubes.
void apply_counts(ParsedBoard& reading, std::vector<int> counts) {
    constexpr int max_left_out = 3;
    TubeBoard& board = *reading.board;
    if (const auto height = std::ranges::find(counts, board.capacity()); height != counts.end()) {
        *height = 0;
    }
    const int left_out = std::ranges::max(counts) - board.tube_count();
    if (left_out > 0 && left_out <= max_left_out && std::ranges::none_of(board, &Tube::empty)) {
        board = with_tubes(board, board.tube_count() + left_out);
        reading.warnings.push_back(TextWarning::tubes_from_counts);
    } else {
        reading.warnings.push_back(TextWarning::counts_passed_over);
    }
}

ParsedBoard read_body(const TextBody& body, ReadingOptions options) {
    const std::optional<TextFault> fault = fault_in_tokens(joined(body.lines));
    return fault ? ParsedBoard{.fault = fault} : read_every_way(body, options);
}

/// A heading could also be a tube, so lines are skipped only while the text does not add up.
ParsedBoard read_below_headings(TextBody body, ReadingOptions options) {
    constexpr int max_headings = 5;
    std::vector<int> counts;
    ParsedBoard best = read_body(body, options);
    for (int skipped = 0; skipped < max_headings && fit_of(best) > Fit::adds_up; ++skipped) {
        if (!has(joined(body.lines), word) || !skip_heading(body, counts)) {
            break;
        }
        ParsedBoard reading = read_body(body, options);
        if (reading.board && !counts.empty()) {
            apply_counts(reading, counts);
        }
        best = better_of(best, reading);
    }
    return best;
}

ParsedBoard with_spares(ParsedBoard reading, int spares) {
    const std::size_t tubes = reading.board->tube_count() + spares;
    if (tubes > max_tubes) {
        return {.fault = TextFault{.kind = TextFaultKind::too_many_tubes, .count = tubes}};
    }
    reading.board = with_tubes(*reading.board, static_cast<int>(tubes));
    if (spares > 0) {
        std::erase(reading.warnings, TextWarning::blank_lines);
    }
    return reading;
}

bool has_only_single_balls(const TubeBoard& board) {
    return std::ranges::all_of(board, [](Tube tube) { return tube.size() < 2; });
}

} // namespace

ParsedBoard read_board(std::string_view bytes, ReadingOptions options) {
    const unicode::DecodedText decoded = unicode::decode(bytes);
    if (decoded.text.size() > max_text_bytes) {
        return {.fault = TextFault{TextFaultKind::too_long}};
    }
    const std::string text = normalized(decoded.text);
    if (!decoded.is_whole) {
        return {.fault = TextFault{TextFaultKind::not_utf8, end_of(text)}};
    }
    const Grid lines = tokenize(text);
    ParsedBoard reading = read_below_headings({lines, stated_order(text)}, options);
    if (reading.board && has_only_single_balls(*reading.board)) {
        // YAML may give each ball a bullet of its own.
        if (std::ranges::any_of(joined(lines), is_bullet)) {
            return {.fault = TextFault{TextFaultKind::single_balls}};
        }
        reading.warnings.push_back(TextWarning::single_balls);
    }
    return reading.board ? with_spares(reading, options.spares) : reading;
}

} // namespace chimp::sort
