// The reader's one rule. A text is read in each of the ways that docs/ball-sort.md lists, and there
// is a board only if the ways that are not out agree on it.

#include "ways.hpp"

#include "chimp/sort/tints.hpp"
#include "chimp/unicode/unicode.hpp"
#include "cuts.hpp"
#include "picture.hpp"
#include "tally.hpp"

#include <set>

namespace chimp::sort {
namespace {

/// What came of reading a text in one way.
struct Way {
    Reading reading;
    std::optional<Separator> separator; ///< A picture has none.
    bool cuts_between_balls = false;
};

/// Dividers within a tube separate its balls, and so do spaces within a line. A text that is mostly
/// the names of colours is never taken letter by letter.
std::vector<Spelling> spellings_of(const Cut& cut) {
    bool is_spaced = false;
    std::ptrdiff_t names_over_others = 0;
    for (const TokenSpan tube : cut.tubes) {
        if (std::ranges::count_if(split(tube, is(TokenKind::divider)), has_places) > 1) {
            return {Spelling::phrase};
        }
        is_spaced = is_spaced || count(tube, TokenKind::word) > 1;
        for (const Token& word : tube) {
            if (word.kind == TokenKind::word) {
                const bool is_name =
                    tint_named(word.text) && unicode::graphemes(word.text).size() > 1;
                names_over_others += is_name ? 1 : -1;
            }
        }
    }
    if (names_over_others > 0 || (is_spaced && cut.separator == Separator::line)) {
        return {Spelling::word};
    }
    return is_spaced ? std::vector{Spelling::word, Spelling::character}
                     : std::vector{Spelling::character};
}

/// The signs that a cut has fallen between the balls of tubes: it fills too many tubes and most
/// have a single ball, or only some of its tubes have their empty places written.
bool cuts_between_balls(const Cut& cut, Spelling spelling, std::size_t colours) {
    std::size_t filled = 0;
    std::size_t singles = 0;
    bool is_padded = false;
    std::set<std::size_t> lengths;
    for (const TokenSpan tube : cut.tubes) {
        const Tokens places = places_in(tube, spelling, empty_words);
        if (has(places, TokenKind::word)) {
            ++filled;
            singles += count(places, TokenKind::word) == 1 ? 1 : 0;
            is_padded = is_padded || has(places, TokenKind::gap);
            lengths.insert(places.size());
        }
    }
    const bool is_sparse = filled > colours + usual_spares && 2 * singles > filled;
    return cut.separator != Separator::line && (is_sparse || (is_padded && lengths.size() > 1));
}

bool has_no_part_full_tube(const Reading& reading) {
    return reading.board && std::ranges::all_of(*reading.board, [&](Tube tube) {
               return tube.empty() || tube.size() == reading.board->capacity();
           });
}

/// Of the ways that cut between balls, only the widest is kept, as a last resort.
void add_ways_by_rows(std::vector<Way>& ways, const Headed& text, bool top_first) {
    const std::vector<Cut> cuts = cuts_of(text.body);
    for (const Cut& cut : cuts) {
        for (const Spelling spelling : spellings_of(cut)) {
            Reading reading =
                cut.fault ? Reading{.fault = cut.fault}
                          : read_tubes(cut.tubes, spelling, top_first || text.order.top_first);
            reading.warnings = cut.warnings;
            if (text.order.top_first) {
                reading.warnings.push_back(TextWarning::said_top_first);
            }
            const bool is_doubtful = cuts_between_balls(cut, spelling, reading.labels.size());
            if (!is_doubtful || &cut == cuts.data()) {
                ways.push_back({std::move(reading), cut.separator, is_doubtful});
            }
        }
    }
}

Reading read_upright(const Picture& picture) {
    const std::vector<TokenSpan> tubes(picture.columns.begin(), picture.columns.end());
    return tubes.empty() ? Reading{.fault = TextFault{TextFaultKind::crooked_picture}}
                         : read_tubes(tubes, Spelling::word, false);
}

/// From the widest separator to the narrowest. There is at least one.
std::vector<Way> ways_to_read(const Headed& text, ReadingOptions options) {
    const Picture picture = picture_in(text.body, text.numbering);
    const std::ptrdiff_t rows = picture.columns.empty() ? 0 : std::ssize(picture.columns[0]);
    if (picture.is_marked || (options.upright && rows > 1)) {
        return {{read_upright(picture)}};
    }
    if (options.upright) {
        const Cut widest = cuts_of(text.body).front();
        return {{read_upright(widest.fault ? Picture{} : picture_of_rows(widest.tubes))}};
    }
    // A picture with nothing to mark it must be as tall as its tubes, or have holes. If it does not
    // add up, its fault is of use only where its rows are too long to be tubes.
    Reading upright = read_upright(picture);
    upright.warnings = {TextWarning::taken_as_upright};
    const Board board = upright.board.value_or(upright.unfinished.value_or(Board{}));
    const Size size = size_of(board);
    const bool is_square = size.colours == size.capacity;
    std::vector<Way> ways;
    if (!picture.is_like_lines && (picture.has_holes || size.capacity == rows) &&
        (upright.board || board.tube_count() > size.capacity) && (!is_square || size.spares != 0)) {
        ways.push_back({upright});
    }
    // The rows of a square beside blank columns would add up too, but with no empty place.
    if (ways.empty() || options.spares > 0 || !is_square || size.spares < usual_spares ||
        !has_no_part_full_tube(upright)) {
        add_ways_by_rows(ways, text, options.top_first);
    }
    return ways;
}

/// Whether `way` only takes apart the tubes or the words of `other`, which add up as they are.
bool takes_apart(const Way& way, const Way& other) {
    if (way.cuts_between_balls || other.cuts_between_balls) {
        return !other.cuts_between_balls && other.reading.board;
    }
    const bool is_narrower =
        (other.separator == Separator::line && way.separator > Separator::line) ||
        (other.separator == Separator::divider && way.separator == Separator::any);
    const bool other_holds = other.reading.board ||
                             (adds_up(other.reading) && other.reading.labels != way.reading.labels);
    return is_narrower && other_holds && !has_no_part_full_tube(way.reading);
}

TextFault disagreement(const Way& one, const Way& other) {
    return {.kind = one.separator ? TextFaultKind::two_readings : TextFaultKind::rows_or_columns,
            .readings = {name(*one.reading.board, one.reading.labels),
                         name(*other.reading.board, other.reading.labels)}};
}

} // namespace

// Some way is always left, as nothing takes apart the widest of those that do not cut between
// balls.
Reading read_every_way(const Headed& text, ReadingOptions options) {
    const std::vector<Way> ways = ways_to_read(text, options);
    const Way* best = nullptr;
    for (const Way& way : ways) {
        if (std::ranges::any_of(ways, [&](const Way& other) { return takes_apart(way, other); })) {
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

} // namespace chimp::sort
