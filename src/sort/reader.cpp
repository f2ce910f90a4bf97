// This file decodes a board's text, rejects what cannot be a board, and adds any spare tubes.

#include "reader.hpp"

#include "chimp/unicode/unicode.hpp"

namespace chimp::sort {
namespace {

/// Finds the errors that do not depend on how the text is cut into tubes.
std::optional<TextFault> fault_in_tokens(TokenSpan text) {
    if (const auto invalid = std::ranges::find_if(text, is(TokenKind::invalid));
        invalid != text.end()) {
        if (is_listed(" ? \u2753 \u2754 ", invalid->text)) {
            return fault_at(*invalid, TextFaultKind::hidden_ball);
        }
        return fault_at(*invalid, invalid->text[0] == '\0' ? TextFaultKind::not_utf8
                                                           : TextFaultKind::stray_character);
    }
    if (has(text, TokenKind::word)) {
        return std::nullopt;
    }
    const auto are_labels = [](const Token& one, const Token& next) {
        return one.kind == TokenKind::label && next.kind == TokenKind::label;
    };
    const bool labels_meet = std::ranges::adjacent_find(text, are_labels) != text.end();
    return TextFault{labels_meet ? TextFaultKind::only_labels : TextFaultKind::no_balls};
}

/// Turns every kind of line end into \n, and removes byte order marks, zero-width spaces and the
/// variation selector that asks for an emoji's coloured form.
std::string normalized(std::string text) {
    const auto replace = [&](std::initializer_list<std::string_view> olds, const char* with) {
        for (const std::string_view old : olds) {
            for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos;) {
                text.replace(at, old.size(), with);
            }
        }
    };
    replace({"\r\n", "\r", "\v", "\f", "\u0085", "\u2028", "\u2029"}, "\n");
    replace({"\uFEFF", "\u200B", "\uFE0F"}, "");
    return text;
}

} // namespace

ParsedBoard read_board(std::string_view bytes, ReadingOptions options) {
    const unicode::DecodedText decoded = unicode::decode(bytes);
    if (decoded.text.size() > max_text_bytes) {
        return {.fault = TextFault{TextFaultKind::too_long}};
    }
    const std::string text = normalized(unicode::composed(decoded.text));
    if (!decoded.is_whole) {
        return {.fault = TextFault{TextFaultKind::not_utf8, tokenize(text + '\n').back().position}};
    }
    const Tokens tokens = tokenize(text);
    if (std::optional<TextFault> fault = fault_in_tokens(tokens)) {
        return {.fault = std::move(fault)};
    }
    ParsedBoard reading = read_below_headings(text, tokens, options);
    if (!reading.board) {
        return reading;
    }
    const int tubes = reading.board->tube_count() + options.spares;
    if (tubes > max_tubes) {
        return {.fault = TextFault{.kind = TextFaultKind::too_many_tubes,
                                   .count = static_cast<std::size_t>(tubes)}};
    }
    reading.board = with_tubes(*reading.board, tubes);
    if (options.spares > 0) {
        std::erase(reading.warnings, TextWarning::blank_lines);
    }
    if (std::ranges::all_of(*reading.board, [](Tube tube) { return tube.size() < 2; })) {
        reading.warnings.push_back(TextWarning::single_balls);
    }
    return reading;
}

} // namespace chimp::sort
