// Chooses among the ways to read a board's text.

#include "chimp/sort/tints.hpp"
#include "chimp/unicode/unicode.hpp"
#include "parting.hpp"

namespace chimp::sort {
namespace {

bool has_colour_words(const Reading& reading) {
    return reading.board && std::ranges::all_of(reading.labels, [](const std::string& label) {
               return tint_named(label).has_value();
           });
}

/// As a game deals it: every tube is full or empty.
bool is_unplayed(const Reading& reading) {
    return reading.board && std::ranges::all_of(*reading.board, [&](Tube tube) {
               return tube.empty() || tube.size() == reading.board->capacity();
           });
}

/// The first, unless the other is a board of another size. Names of colours are not taken apart.
Reading unless_rivalled(const Reading& first, const Reading& rival) {
    if (!first.board || !rival.board || size_of(*first.board) == size_of(*rival.board) ||
        (has_colour_words(first) && !has_colour_words(rival))) {
        return first;
    }
    return {.fault = TextFault{.kind = TextFaultKind::two_readings,
                               .readings = {size_of(*first.board), size_of(*rival.board)}}};
}

Reading warned(Reading reading, const std::vector<TextWarning>& warnings) {
    reading.warnings.insert(reading.warnings.end(), warnings.begin(), warnings.end());
    return reading;
}

/// Dividers within a tube part its balls. Without those, the balls are words or characters.
Reading spelt(const Parting& parting, bool top_first) {
    std::size_t word_count = 0;
    std::size_t used_tubes = 0;
    for (const GlyphSpan tube : parting.tubes) {
        if (std::ranges::count_if(split(tube, is_divider), has_places) > 1) {
            return read_tubes(parting.tubes, Spelling::phrase, top_first);
        }
        word_count += count_words(tube);
        used_tubes += has_balls(tube) ? 1 : 0;
    }
    const bool is_spaced = word_count > used_tubes;
    Reading words = read_tubes(parting.tubes, Spelling::word, top_first);
    if (is_spaced && !parting.is_by_dividers) {
        return words;
    }
    const Reading characters = read_tubes(parting.tubes, Spelling::character, top_first);
    if (word_count > 2 * used_tubes || has_colour_words(words)) {
        return words.board || !characters.board ? words : characters;
    }
    const bool may_be_words = words.board && (is_spaced || !characters.board);
    return may_be_words ? unless_rivalled(words, characters) : characters;
}

Reading read_parted(const Parting& parting, bool top_first) {
    return parting.fault ? Reading{.fault = parting.fault}
                         : warned(spelt(parting, top_first), parting.warnings);
}

/// Its tubes have a likely height and, if the rival is a board, most of its colours add up.
bool is_only_miscounted(const Reading& reading, const Reading& rival) {
    return reading.fault->capacity >= min_capacity &&
           (!rival.board || 2 * reading.fault->miscounts.size() < reading.labels.size());
}

/// The first holds if it adds up or nearly does, unless the later is a board as a game deals it.
Reading likelier(const Reading& first, const Reading& later) {
    if (!is_unplayed(later)) {
        return adds_up(first) || is_only_miscounted(first, later) ? first : nearer(first, later);
    }
    if (first.board && later.board->tube_count() > first.board->tube_count()) {
        return unless_rivalled(first, later);
    }
    return is_unplayed(first) ? first : later;
}

Reading read_lines(const Parting& lines, bool top_first) {
    const std::vector<Parting> partings = partings_of(lines);
    Reading best = read_parted(partings.front(), top_first);
    for (const Parting& parting : std::span(partings).subspan(1)) {
        best = likelier(best, read_parted(parting, top_first));
    }
    // Where lines hold several tubes, a line's end may also have fallen inside one.
    const bool may_be_wrapped = best.board && !is_unplayed(best) && lines.tubes.size() > 1 &&
                                best.board->tube_count() > std::ssize(lines.tubes);
    return may_be_wrapped ? unless_rivalled(best, read_parted(by_dividers_alone(lines), top_first))
                          : best;
}

/// The numbers on a line that has nothing else, if they are small enough to be counts.
std::vector<int> counts_in(GlyphSpan line) {
    std::vector<int> counts;
    for (const GlyphSpan word :
         split(line, [](const Glyph& one) { return one.role != Role::ball; })) {
        int count = 0;
        for (const Glyph& digit : word) {
            count = count * 10 + static_cast<int>(digit.code - '0');
            if (!is_digit(digit) || count > max_tubes) {
                return {};
            }
        }
        counts.insert(counts.end(), word.empty() ? 0 : 1, count);
    }
    return counts;
}

/// Where no empty tube is written, a count a little above the tubes that are is that of them all.
Reading with_counts(Reading reading, const std::vector<int>& counts) {
    constexpr int most_left_out = 3;
    if (!reading.board) {
        return reading;
    }
    const Board board = *reading.board;
    std::vector<int> others = counts;
    if (const auto height = std::ranges::find(others, board.capacity()); height != others.end()) {
        others.erase(height);
    }
    const int tubes = others.empty() ? 0 : std::ranges::max(others);
    const int left_out = tubes - board.tube_count();
    if (left_out < 1 || left_out > most_left_out || std::ranges::any_of(board, &Tube::empty)) {
        return warned(reading, {TextWarning::counts_passed_over});
    }
    reading.board = with_tubes(board, tubes);
    return warned(reading, {TextWarning::tubes_from_counts});
}

Reading read_glyphs(GlyphSpan text, bool top_first) {
    if (const Parting lists = by_lists(text); lists.fault || !lists.tubes.empty()) {
        return read_parted(lists, top_first);
    }
    Parting lines = by_lines(text);
    Reading best = read_lines(lines, top_first);
    // Above the tubes there may be a few counts, on one line or several.
    constexpr std::size_t most_counts = 3;
    std::vector<int> counts;
    while (!adds_up(best) && lines.tubes.size() > 1) {
        const std::vector<int> more = counts_in(lines.tubes.front());
        counts.insert(counts.end(), more.begin(), more.end());
        if (more.empty() || counts.size() > most_counts) {
            break;
        }
        lines.tubes.erase(lines.tubes.begin());
        best = nearer(best, with_counts(read_lines(lines, top_first), counts));
    }
    return best;
}

bool labels_meet(GlyphSpan text) {
    const auto are_labels = [](const Glyph& one, const Glyph& next) {
        return one.role == Role::label && next.role == Role::label;
    };
    return std::ranges::adjacent_find(text, are_labels) != text.end();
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
    const std::string text = unicode::composed(decoded.text);
    if (!decoded.is_whole) {
        const std::string line = text.substr(text.rfind('\n') + 1);
        return refusal({TextFaultKind::not_utf8},
                       {static_cast<int>(std::ranges::count(text, '\n')) + 1,
                        static_cast<int>(unicode::code_points(line).size()) + 1});
    }
    const Glyphs all = glyphs_of(text);
    if (const auto stray = std::ranges::find(all, Role::stray, &Glyph::role); stray != all.end()) {
        return refusal(
            {.kind = stray->code == 0 ? TextFaultKind::not_utf8 : TextFaultKind::stray_character,
             .character = stray->code},
            stray->place);
    }
    if (const auto hidden = std::ranges::find(all, Role::hidden, &Glyph::role);
        hidden != all.end()) {
        return refusal({TextFaultKind::hidden_ball}, hidden->place);
    }
    if (!has_balls(all)) {
        return {.fault = TextFault{labels_meet(all) ? TextFaultKind::only_labels
                                                    : TextFaultKind::no_balls}};
    }
    Reading reading = read_glyphs(all, options.top_first);
    if (reading.board &&
        std::ranges::all_of(*reading.board, [](Tube tube) { return tube.size() < 2; })) {
        reading.warnings.push_back(TextWarning::single_balls);
    }
    return with_spares(reading, options.spares);
}

} // namespace chimp::sort
