// This file applies the reader's main rule. A text is read in each of the ways that
// docs/ball-sort.md lists, and there is a board only if all the valid readings agree on it.

#include "reader.hpp"

#include "chimp/sort/tints.hpp"
#include "chimp/unicode/unicode.hpp"

#include <set>

namespace chimp::sort {
namespace {

/// The result of reading a text in one way.
struct Way {
    ParsedBoard reading;
    Separator separator = Separator::column;
    bool cuts_between_balls = false;
};

/// Lists the spellings worth trying. Dividers inside a tube separate its balls, and so do spaces if
/// each line is a tube. A text that is mostly colour names is never read letter by letter.
std::vector<Spelling> spellings_of(const Layout& cut) {
    const auto has_places = [](TokenSpan part) { return has(part, word, gap); };
    const auto is_name = [](const Token& one) {
        return one.kind == word && tint_named(one.text) && unicode::graphemes(one.text).size() > 1;
    };
    bool is_spaced = false;
    for (const Tokens& tube : cut.tubes) {
        if (std::ranges::count_if(split(tube, is(divider)), has_places) > 1) {
            return {Spelling::phrase};
        }
        is_spaced = is_spaced || count(tube, word) > 1;
    }
    const Tokens text = joined(cut.tubes);
    if (2 * std::ranges::count_if(text, is_name) > count(text, word) ||
        (is_spaced && cut.separator == Separator::line)) {
        return {Spelling::word};
    }
    return is_spaced ? std::vector{Spelling::word, Spelling::character}
                     : std::vector{Spelling::character};
}

/// Returns true if the separator seems to lie between balls instead of tubes: either there are too
/// many tubes and most have one ball, or only some tubes have their empty places written.
bool cuts_between_balls(const Layout& cut, Spelling spelling, std::size_t colours) {
    std::size_t filled = 0;
    std::size_t singles = 0;
    bool is_padded = false;
    std::set<std::size_t> lengths;
    for (const Tokens& tube : cut.tubes) {
        if (const Tokens places = places_in(tube, spelling, empty_words); has(places, word)) {
            ++filled;
            singles += count(places, word) == 1 ? 1 : 0;
            is_padded = is_padded || has(places, gap);
            lengths.insert(places.size());
        }
    }
    const bool is_sparse = filled > colours + usual_spares && 2 * singles > filled;
    return cut.separator != Separator::line && (is_sparse || (is_padded && lengths.size() > 1));
}

bool has_no_part_full_tube(const ParsedBoard& reading) {
    return reading.board && std::ranges::all_of(*reading.board, [&](Tube tube) {
               return tube.empty() || tube.size() == reading.board->capacity();
           });
}

/// Reads each cut in each spelling. Only the first cut may cut between balls, as a last resort.
void add_cuts(std::vector<Way>& ways, const TextBody& body, bool top_first) {
    const std::vector<Layout> cuts = cuts_of(body.lines);
    for (const Layout& cut : cuts) {
        for (const Spelling spelling : spellings_of(cut)) {
            ParsedBoard reading = cut.fault ? ParsedBoard{.fault = cut.fault}
                                            : read_tubes(cut.tubes, spelling, top_first);
            reading.warnings = cut.warnings;
            if (body.says_top_first) {
                reading.warnings.push_back(TextWarning::said_top_first);
            }
            const bool is_doubtful = cuts_between_balls(cut, spelling, reading.labels.size());
            if (!is_doubtful || &cut == cuts.data()) {
                ways.push_back({std::move(reading), cut.separator, is_doubtful});
            }
        }
    }
}

ParsedBoard read_upright(const Picture& picture) {
    return picture.columns.empty() ? ParsedBoard{.fault = TextFault{TextFaultKind::crooked_picture}}
                                   : read_tubes(picture.columns, Spelling::word, false);
}

/// Returns at least one reading, in order from the widest separator to the narrowest.
std::vector<Way> ways_to_read(const TextBody& body, ReadingOptions options) {
    const Picture picture = picture_in(body.lines, body.numbering);
    const std::ptrdiff_t rows = picture.columns.empty() ? 0 : std::ssize(picture.columns[0]);
    ParsedBoard upright = read_upright(picture);
    if (picture.is_marked || (options.upright && rows > 1)) {
        return {{upright}};
    }
    if (options.upright) {
        const Layout widest = cuts_of(body.lines).front();
        return {{read_upright(widest.fault ? Picture{} : picture_of_rows(widest.tubes))}};
    }
    upright.warnings = {TextWarning::taken_as_upright};
    const TubeBoard board = upright.board.value_or(upright.unfinished.value_or(TubeBoard{}));
    const auto [colours, spares, capacity] = size_of(board);
    const bool looks_upright = !picture.is_like_lines && (picture.has_holes || capacity == rows);
    std::vector<Way> ways;
    // A miscounted picture is worth reporting only if its rows are too long to be tubes.
    if (looks_upright && (upright.board || board.tube_count() > capacity) &&
        (colours != capacity || spares != 0)) {
        ways.push_back({upright});
    }
    // The rows of a full square beside blank columns always add up, but leave no empty place.
    const bool is_square_with_spares =
        colours == capacity && spares >= usual_spares && has_no_part_full_tube(upright);
    if (ways.empty() || options.spares > 0 || !is_square_with_spares) {
        add_cuts(ways, body, options.top_first || body.says_top_first);
    }
    return ways;
}

/// Returns true if `way` merely cuts up the tubes or words of `other`, which are valid as they are.
bool is_superseded_by(const Way& way, const Way& other) {
    if (way.cuts_between_balls || other.cuts_between_balls) {
        return !other.cuts_between_balls && other.reading.board;
    }
    const bool is_narrower =
        (other.separator == Separator::line && way.separator > Separator::line) ||
        (other.separator == Separator::one_divider && way.separator == Separator::any);
    const bool other_is_valid = other.reading.board || (fit_of(other.reading) == Fit::adds_up &&
                                                        other.reading.labels != way.reading.labels);
    return is_narrower && other_is_valid && !has_no_part_full_tube(way.reading);
}

TextFault disagreement(const Way& one, const Way& other) {
    const bool is_upright = one.separator == Separator::column;
    return {.kind = is_upright ? TextFaultKind::rows_or_columns : TextFaultKind::two_readings,
            .readings = {name(*one.reading.board, one.reading.labels),
                         name(*other.reading.board, other.reading.labels)}};
}

} // namespace

// `best` is always set, as nothing supersedes the widest way that does not cut between balls.
ParsedBoard read_every_way(const TextBody& body, ReadingOptions options) {
    const std::vector<Way> ways = ways_to_read(body, options);
    const Way* best = nullptr;
    for (const Way& way : ways) {
        if (std::ranges::any_of(ways, [&](const Way& one) { return is_superseded_by(way, one); })) {
            continue;
        }
        if (way.reading.fault && way.reading.fault->kind == TextFaultKind::zero_in_doubt) {
            return way.reading;
        }
        if (best == nullptr || fit_of(way.reading) < fit_of(best->reading)) {
            best = &way;
        } else if (way.reading.board && way.reading.board != best->reading.board) {
            return {.fault = disagreement(*best, way)};
        }
    }
    return best->reading;
}

} // namespace chimp::sort
