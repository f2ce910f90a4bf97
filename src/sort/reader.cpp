// From the bytes of a text to its board: decoding, the lines above the tubes, and the options.

#include "chimp/unicode/unicode.hpp"
#include "tally.hpp"
#include "ways.hpp"

namespace chimp::sort {
namespace {

/// Where no empty tube is written, a count a little above the tubes that are is that of them all.
void apply_counts(Reading& reading, std::vector<int> counts) {
    constexpr int most_left_out = 3;
    Board& board = *reading.board;
    if (const auto height = std::ranges::find(counts, board.capacity()); height != counts.end()) {
        counts.erase(height);
    }
    const int tubes = counts.empty() ? 0 : std::ranges::max(counts);
    const int left_out = tubes - board.tube_count();
    const bool adds =
        left_out > 0 && left_out <= most_left_out && std::ranges::none_of(board, &Tube::empty);
    board = adds ? with_tubes(board, tubes) : board;
    reading.warnings.push_back(adds ? TextWarning::tubes_from_counts
                                    : TextWarning::counts_passed_over);
}

/// Lines at the top are passed over, one by one, only while the text does not add up with them.
Reading read_under_headings(Headed text, ReadingOptions options) {
    constexpr int most_headings = 5;
    Reading best = read_every_way(text, options);
    for (int heading = 0; heading < most_headings && !adds_up(best); ++heading) {
        const std::optional<Headed> rest = past_heading(text);
        if (!rest) {
            break;
        }
        text = *rest;
        Reading reading = read_every_way(text, options);
        if (reading.board && !text.counts.empty()) {
            apply_counts(reading, text.counts);
        }
        best = std::min(best, reading, is_nearer);
    }
    return best;
}

/// What keeps the text from being a board, however it is cut.
std::optional<TextFault> fault_in_tokens(TokenSpan text) {
    if (const auto stray = std::ranges::find_if(text, is(TokenKind::stray)); stray != text.end()) {
        if (is_among(" ? \u2753 \u2754 ", stray->text)) {
            return fault_at(*stray, TextFaultKind::hidden_ball);
        }
        return fault_at(*stray, stray->text[0] == '\0' ? TextFaultKind::not_utf8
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

/// The text speaks of the other order too, or the words that turned it may be the names of balls.
bool is_turned_in_doubt(const Reading& reading, StatedOrder order) {
    const auto has_top = [](const std::string& label) {
        return unicode::folded(label).find("top") != std::string::npos;
    };
    return std::ranges::count(reading.warnings, TextWarning::said_top_first) > 0 &&
           (order.floor_first || std::ranges::any_of(reading.labels, has_top));
}

/// Every kind of line end becomes \n. The byte order mark, the zero-width space and the selector of
/// an emoji's coloured form are taken out.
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

Reading with_spares(Reading reading, int spares) {
    if (!reading.board || spares == 0) {
        return reading;
    }
    const int tubes = reading.board->tube_count() + spares;
    if (tubes > max_tubes) {
        return {.fault = TextFault{.kind = TextFaultKind::too_many_tubes,
                                   .count = static_cast<std::size_t>(tubes)}};
    }
    reading.board = with_tubes(*reading.board, tubes);
    std::erase(reading.warnings, TextWarning::blank_lines);
    return reading;
}

} // namespace

Reading read_board(std::string_view bytes, ReadingOptions options) {
    const unicode::Decoded decoded = unicode::decode(bytes);
    if (decoded.text.size() > longest_text) {
        return {.fault = TextFault{TextFaultKind::too_long}};
    }
    const std::string text = normalized(unicode::composed(decoded.text));
    if (!decoded.is_whole) {
        return {.fault = TextFault{TextFaultKind::not_utf8, tokenize(text + '\n').back().place}};
    }
    const Tokens tokens = tokenize(text);
    if (std::optional<TextFault> fault = fault_in_tokens(tokens)) {
        return {.fault = std::move(fault)};
    }
    const StatedOrder order = order_stated_in(text);
    Reading reading = read_under_headings({tokens, order}, options);
    if (reading.board && !options.top_first && is_turned_in_doubt(reading, order)) {
        return {.fault = TextFault{TextFaultKind::order_in_doubt}};
    }
    if (reading.board &&
        std::ranges::all_of(*reading.board, [](Tube tube) { return tube.size() < 2; })) {
        reading.warnings.push_back(TextWarning::single_balls);
    }
    return with_spares(reading, options.spares);
}

} // namespace chimp::sort
