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

/// Under a row such as 1 2 3 4, a line can be a tube only if tubes have that many places.
bool fits_numbering(const ParsedBoard& reading, TokenSpan numbering) {
    return !reading.board || numbering.empty() ||
           count(numbering, word) == reading.board->capacity();
}

/// Reads each cut in each spelling. Only the first cut may cut between balls, as a last resort.
void add_cuts(std::vector<Way>& ways, const TextBody& body, bool top_first) {
    const std::vector<Layout> cuts = cuts_of(body.lines);
    for (const Layout& cut : cuts) {
        for (const Spelling spelling : spellings_of(cut)) {
            ParsedBoard reading = cut.fault ? ParsedBoard{.fault = cut.fault}
                                            : read_tubes(cut.tubes, spelling, top_first);
            reading.warnings = cut.warnings;
            if (body.order.says_top) {
                reading.warnings.push_back(TextWarning::said_top_first);
            }
            if (!fits_numbering(reading, body.numbering)) {
                reading = {.fault = TextFault{TextFaultKind::crooked_picture}};
            }
            if (!cuts_between_balls(cut, spelling, reading.labels.size())) {
                ways.push_back({reading, cut.separator});
            } else if (&cut == cuts.data()) {
                ways.push_back({reading, Separator::between_balls});
            }
        }
    }
}

/// Judges a picture that has no floor or names, by the first row of the documented table.
bool looks_upright(const Picture& picture, const ParsedBoard& reading) {
    const TubeBoard board = reading.board.value_or(reading.unfinished.value_or(TubeBoard{}));
    const auto [colours, spares, capacity] = size_of(board);
    const bool is_bare_square = colours % capacity == 0 && spares == 0 && picture.width == capacity;
    const bool is_as_tall_as_tubes = !picture.is_ragged && picture.height == capacity;
    // A miscounted picture is worth reporting only if its rows are too long to be tubes.
    return (reading.board || board.tube_count() > capacity) && !is_bare_square &&
           (picture.has_holes || is_as_tall_as_tubes);
}

/// The rows of a picture often add up as tubes too. They are no rival if they show empty places but
/// are shorter than a tube, or if they are a full square and would leave out its blank columns.
bool has_no_rival(const Picture& picture, const ParsedBoard& reading, ReadingOptions options) {
    const auto [colours, spares, capacity] = size_of(reading.board.value_or(TubeBoard{}));
    if (picture.width < capacity) {
        return spares > 0 && picture.height == capacity && !picture.is_ragged && !picture.has_holes;
    }
    return options.spares == 0 && picture.width > capacity && colours == capacity &&
           spares >= usual_spares && has_no_part_full_tube(reading);
}

/// Returns at least one reading, in order from the widest separator to the narrowest.
std::vector<Way> ways_to_read(const TextBody& body, ReadingOptions options) {
    Picture picture = picture_in(body.lines, body.numbering);
    if (options.upright && !picture.is_marked && picture.height < 2) {
        // The rows of the picture may be lists, or may share a line.
        const Layout rows = cuts_of(body.lines).front();
        picture = rows.fault ? Picture{} : picture_of_rows(rows.tubes);
    }
    ParsedBoard upright = picture.columns.empty()
                              ? ParsedBoard{.fault = TextFault{TextFaultKind::crooked_picture}}
                              : read_tubes(picture.columns, Spelling::word, false);
    if (options.upright || picture.is_marked) {
        return {{upright}};
    }
    std::vector<Way> ways;
    if (looks_upright(picture, upright)) {
        upright.warnings = {TextWarning::taken_as_upright};
        ways.push_back({upright});
    }
    if (ways.empty() || !has_no_rival(picture, upright, options)) {
        add_cuts(ways, body, options.top_first || body.order.says_top);
    }
    return ways;
}

/// Returns true if `way` merely cuts up the tubes or words of `other`, which are valid as they are.
bool is_superseded_by(const Way& way, const Way& other) {
    if (way.separator == Separator::between_balls) {
        return other.separator != Separator::between_balls && other.reading.board;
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

/// Finds what makes a board doubtful, though it is the only one that adds up.
std::optional<TextFaultKind> doubt_about(const Way& way, StatedOrder order,
                                         ReadingOptions options) {
    if (way.separator == Separator::column) {
        const bool may_be_upside_down = order.says_floor || order.hints_floor;
        return may_be_upside_down && !options.upright
                   ? std::optional(TextFaultKind::picture_from_floor)
                   : std::nullopt;
    }
    // A phrase such as "top first" may be nothing but the labels of two balls.
    const auto has_top = [](const std::string& label) {
        return unicode::folded(label).find("top") != std::string::npos;
    };
    const bool is_in_doubt =
        order.is_in_doubt() || (order.says_top && std::ranges::any_of(way.reading.labels, has_top));
    return is_in_doubt && !options.top_first ? std::optional(TextFaultKind::order_in_doubt)
                                             : std::nullopt;
}

} // namespace

ParsedBoard read_every_way(const TextBody& body, ReadingOptions options) {
    const std::vector<Way> tried = ways_to_read(body, options);
    std::vector<Way> left = tried;
    std::erase_if(left, [&](const Way& way) {
        return std::ranges::any_of(tried,
                                   [&](const Way& one) { return is_superseded_by(way, one); });
    });
    // One is always left, as nothing supersedes the widest way that does not cut between balls.
    const Way best = std::ranges::min(left, {}, [](const Way& way) { return fit_of(way.reading); });
    for (const Way& way : left) {
        if (way.reading.fault && way.reading.fault->kind == TextFaultKind::zero_in_doubt) {
            return way.reading;
        }
        if (way.reading.board && way.reading.board != best.reading.board) {
            return {.fault = disagreement(best, way)};
        }
    }
    if (!best.reading.board) {
        return best.reading;
    }
    const std::optional<TextFaultKind> doubt = doubt_about(best, body.order, options);
    return doubt ? ParsedBoard{.fault = TextFault{*doubt}} : best.reading;
}

} // namespace chimp::sort
