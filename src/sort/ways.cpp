#include "ways.hpp"

#include "chimp/sort/tints.hpp"
#include "chimp/unicode/unicode.hpp"
#include "layouts.hpp"
#include "picture.hpp"
#include "tally.hpp"

namespace chimp::sort {
namespace {

/// What came of reading a text in one way.
struct Way {
    Layout layout = Layout::lines;
    std::ptrdiff_t rank = 0; ///< Of its cut, where the widest break is 0.
    std::size_t tubes = 0;
    Reading reading;
};

/// Dividers within a tube part its balls, and so do spaces. The names of colours stay whole.
std::vector<Spelling> spellings_of(const Cut& cut) {
    bool is_spaced = false;
    std::ptrdiff_t names_over_others = 0;
    for (const TokenSpan tube : cut.tubes) {
        if (std::ranges::count_if(split(tube, is(TokenKind::divider)), has_places) > 1) {
            return {Spelling::phrase};
        }
        is_spaced = is_spaced || std::ranges::count_if(tube, is(TokenKind::word)) > 1;
        for (const Token& word : tube) {
            if (word.kind == TokenKind::word) {
                const bool is_name =
                    tint_named(word.text) && unicode::graphemes(word.text).size() > 1;
                names_over_others += is_name ? 1 : -1;
            }
        }
    }
    const bool is_by_dividers = cut.layout == Layout::dividers || cut.layout == Layout::wrapped;
    if (names_over_others > 0 || (is_spaced && !is_by_dividers)) {
        return {Spelling::word};
    }
    return is_spaced ? std::vector{Spelling::word, Spelling::character}
                     : std::vector{Spelling::character};
}

/// Whole or not. It has no tubes if the reading has neither.
Board board_in(const Reading& reading) {
    return reading.board.value_or(reading.unfinished.value_or(Board{}));
}

/// Most of its tubes with balls have only one, as when the breaks between balls end tubes.
bool is_sparse(const Reading& reading) {
    const Board board = board_in(reading);
    return std::ranges::count(board, 1, &Tube::size) >
           std::ranges::count_if(board, [](Tube tube) { return tube.size() > 1; });
}

/// As a game deals it: every tube is full or empty.
bool is_unplayed(const Reading& reading) {
    return reading.board && std::ranges::all_of(*reading.board, [&](Tube tube) {
               return tube.empty() || tube.size() == reading.board->capacity();
           });
}

void add_row_ways(std::vector<Way>& ways, const std::vector<Cut>& cuts, StatedOrder order,
                  bool top_first) {
    for (const Cut& cut : cuts) {
        for (const Spelling spelling : spellings_of(cut)) {
            Reading reading = cut.fault
                                  ? Reading{.fault = cut.fault}
                                  : read_tubes(cut.tubes, spelling, top_first || order.top_first);
            reading.warnings = cut.warnings;
            if (order.top_first) {
                reading.warnings.push_back(TextWarning::said_top_first);
            }
            if (&cut == &cuts.front() || !is_sparse(reading)) {
                ways.push_back(
                    {cut.layout, &cut - cuts.data(), cut.tubes.size(), std::move(reading)});
            }
        }
    }
}

Way upright_way(const Picture& picture) {
    const std::vector<TokenSpan> tubes(picture.columns.begin(), picture.columns.end());
    return {Layout::upright, 0, tubes.size(),
            tubes.empty() ? Reading{.fault = TextFault{TextFaultKind::crooked_picture}}
                          : read_tubes(tubes, Spelling::word, false)};
}

/// With nothing to mark it and no holes, a picture must be just as tall as its tubes. One that does
/// not add up is kept for its fault only if it is too wide for its rows to be tubes.
std::optional<Way> unmarked_upright_way(const Picture& picture) {
    if (picture.columns.empty() || picture.is_like_lines) {
        return std::nullopt;
    }
    Way way = upright_way(picture);
    way.reading.warnings = {TextWarning::taken_as_upright};
    const Board board = board_in(way.reading);
    const bool is_tall_enough =
        picture.has_holes || board.capacity() == std::ssize(picture.columns[0]);
    const bool is_kept = way.reading.board || board.tube_count() > board.capacity();
    const Size size = size_of(board);
    const bool is_bare_square = size.spares == 0 && size.colours == size.capacity;
    return is_tall_enough && is_kept && !is_bare_square ? std::optional(way) : std::nullopt;
}

/// A square of balls beside a few blank columns. Its rows would add up, but with no empty place.
bool is_square_with_spares(const Reading& upright) {
    const Size size = size_of(board_in(upright));
    return is_unplayed(upright) && size.colours == size.capacity && size.spares >= usual_spares;
}

/// From the widest break to the narrowest. There is at least one.
std::vector<Way> ways_to_read(const Headed& text, ReadingOptions options) {
    const Picture picture = picture_in(text.body, text.numbering);
    const bool has_rows = !picture.columns.empty() && picture.columns[0].size() > 1;
    if (picture.is_marked || (options.upright && has_rows)) {
        return {upright_way(picture)};
    }
    const std::vector<Cut> cuts = cuts_of(text.body);
    if (options.upright) {
        return {upright_way(cuts[0].fault ? Picture{} : picture_of_rows(cuts[0].tubes))};
    }
    std::vector<Way> ways;
    if (const std::optional<Way> upright = unmarked_upright_way(picture)) {
        ways.push_back(*upright);
    }
    if (ways.empty() || options.spares > 0 || !is_square_with_spares(ways[0].reading)) {
        add_row_ways(ways, cuts, text.order, options.top_first);
    }
    return ways;
}

/// Whether `way` shows that the breaks of `other` fall inside tubes. Tubes that are all full or
/// empty are never taken for such pieces.
bool rules_out(const Way& way, const Way& other) {
    if (way.layout == Layout::upright || other.layout == Layout::upright) {
        return other.layout != Layout::upright && way.reading.board && is_sparse(other.reading);
    }
    // Even with an overfull tube, words that add up are not to be taken apart.
    const bool holds =
        way.reading.board || (adds_up(way.reading) && way.reading.labels != other.reading.labels);
    if (!holds || is_unplayed(other.reading)) {
        return false;
    }
    const bool is_wider = way.rank < other.rank;
    if (way.tubes < other.tubes) {
        return is_wider || is_unplayed(way.reading);
    }
    // Here the wider break makes the more tubes, so it holds only where it is plainly the likelier.
    const bool is_likelier = other.layout == Layout::spaces ||
                             (other.layout == Layout::dividers && !is_sparse(way.reading));
    return is_wider && is_likelier;
}

TextFault disagreement(const Way& one, const Way& other) {
    return {.kind = one.layout == Layout::upright ? TextFaultKind::rows_or_columns
                                                  : TextFaultKind::two_readings,
            .readings = {name(*one.reading.board, one.reading.labels),
                         name(*other.reading.board, other.reading.labels)}};
}

/// The reading that the ways agree on. If none gives a board, the fault of the nearest. One way is
/// always left: the widest, unless it is ruled out by one that nothing can rule out.
Reading agreed(const std::vector<Way>& ways) {
    const Way* best = nullptr;
    for (const Way& way : ways) {
        const auto is_against = [&](const Way& rival) { return rules_out(rival, way); };
        if (std::ranges::any_of(ways, is_against)) {
            continue;
        }
        if (way.reading.fault && way.reading.fault->kind == TextFaultKind::zero_in_doubt) {
            return way.reading;
        }
        if (best == nullptr || distance_of(way.reading) < distance_of(best->reading)) {
            best = &way;
        } else if (way.reading.board && way.reading.board != best->reading.board) {
            return {.fault = disagreement(*best, way)};
        }
    }
    return best->reading;
}

} // namespace

Reading read_every_way(const Headed& text, ReadingOptions options) {
    return agreed(ways_to_read(text, options));
}

} // namespace chimp::sort
