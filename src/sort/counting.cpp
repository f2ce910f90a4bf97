// This file counts the balls of one layout, and builds its board if they add up.

#include "reader.hpp"

#include "chimp/unicode/unicode.hpp"

namespace chimp::sort {
namespace {

using Kind = TextFaultKind;
using BallsByLabel = std::map<std::string, Tokens>;

/// Guesses the capacity as the commonest number of balls of one colour. If the colours disagree,
/// the number of balls in each tube gets a vote too.
int likely_capacity(const Grid& tubes, const BallsByLabel& colours) {
    std::map<int, int> votes;
    for (const auto& [label, balls] : colours) {
        ++votes[count(balls, word)];
    }
    if (votes.size() > 1) {
        for (const Tokens& tube : tubes) {
            votes[count(tube, word)] += count(tube, word) >= min_capacity ? 1 : 0;
        }
        // Ignore counts of 0 and 1, which come from empty tubes and from stray words.
        votes.erase(votes.begin(), votes.upper_bound(1));
    }
    const auto has_fewer_votes = [](const auto& a, const auto& b) { return a.second < b.second; };
    return votes.empty() ? usual_capacity : std::ranges::max_element(votes, has_fewer_votes)->first;
}

/// Checks the colours' counts. A miscount points at the last ball of the first wrong colour.
std::optional<TextFault> fault_in_counts(const BallsByLabel& colours, int capacity) {
    TextFault fault{.kind = Kind::miscounted, .capacity = capacity};
    for (const auto& [label, balls] : colours) {
        if (std::ssize(balls) != capacity) {
            fault.position = fault.miscounts.empty() ? balls.back().position : fault.position;
            fault.miscounts[label] = count(balls, word);
        }
    }
    if (!fault.miscounts.empty()) {
        return fault;
    }
    if (colours.size() < min_colours || colours.size() > max_colours) {
        return TextFault{.kind = Kind::bad_colours, .count = colours.size()};
    }
    if (capacity < min_capacity || capacity > max_capacity) {
        return TextFault{.kind = Kind::bad_capacity, .capacity = capacity};
    }
    return std::nullopt;
}

/// A tube with no balls may have any number of gaps. In any other, balls and gaps must both fit.
std::optional<TextFault> fault_in_tube(const Tokens& places, int tube, int capacity) {
    const auto ball = std::find_if(std::ranges::find_if(places, is(gap)), places.end(), is(word));
    if (ball != places.end()) {
        return TextFault{.kind = Kind::ball_above_gap, .position = ball->position, .tube = tube};
    }
    if (!has(places, word) || std::ssize(places) <= capacity) {
        return std::nullopt;
    }
    const bool is_overfull = places[capacity].kind == word;
    return TextFault{.kind = is_overfull ? Kind::overfull_tube : Kind::too_many_places,
                     .position = places[capacity].position,
                     .tube = tube,
                     .count = is_overfull ? count(places, word) : places.size(),
                     .capacity = capacity};
}

/// Builds a board from each tube's places. A miscounted one is kept so that the user can fix it.
ParsedBoard build_board(const Grid& tubes) {
    BallsByLabel colours;
    for (const Token& place : joined(tubes)) {
        if (place.kind == word) {
            colours[place.text].push_back(place);
        }
    }
    const int capacity = likely_capacity(tubes, colours);
    ParsedBoard reading{.fault = fault_in_counts(colours, capacity)};
    if (reading.fault && (reading.fault->miscounts.empty() || colours.size() > max_colours)) {
        return reading;
    }
    for (const auto& [label, balls] : colours) {
        reading.labels.push_back(label);
    }
    TubeBoard board(static_cast<int>(tubes.size()),
                    std::clamp(capacity, min_capacity, max_capacity));
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        if (const auto fault = fault_in_tube(tubes[tube], tube, board.capacity())) {
            reading.fault = reading.fault.value_or(*fault);
            return reading;
        }
        for (const Token& ball : TokenSpan(tubes[tube]).first(count(tubes[tube], word))) {
            board[tube].push(
                static_cast<int>(std::distance(colours.begin(), colours.find(ball.text))));
        }
    }
    (reading.fault ? reading.unfinished : reading.board) = board;
    return reading;
}

/// Returns the board with these words as empty places. Letter case matters only if the board is
/// valid that way. Otherwise a to z become capitals.
ParsedBoard read_with(Grid tubes, Spelling spelling, bool top_first, std::string_view gap_words) {
    for (Tokens& tube : tubes) {
        tube = places_in(tube, spelling, gap_words);
        if (top_first) {
            // People may pad a short tube on the right even when they start from its top.
            std::ranges::reverse(tube);
            std::rotate(tube.begin(), std::ranges::find_if(tube, is(word)), tube.end());
        }
    }
    const ParsedBoard exact = build_board(tubes);
    for (Tokens& tube : tubes) {
        for (Token& place : tube) {
            place.text = unicode::folded(place.text);
            std::ranges::transform(place.text, place.text.begin(), [](char one) {
                return one >= 'a' && one <= 'z' ? static_cast<char>(one - 'a' + 'A') : one;
            });
        }
    }
    return better_of(exact, build_board(tubes));
}

bool has_spare(const ParsedBoard& reading) {
    return reading.board && size_of(*reading.board).spares > 0;
}

} // namespace

Tokens places_in(TokenSpan tube, Spelling spelling, std::string_view gap_words) {
    Tokens places;
    for (std::size_t at = 0; at < tube.size(); ++at) {
        const auto& [kind, text, start] = tube[at];
        const bool follows_word = at > 1 && tube[at - 1].text == " " && tube[at - 2].kind == word;
        if (kind == word && spelling == Spelling::phrase && follows_word) {
            places.back().text += '_' + text;
        } else if (kind == word && spelling == Spelling::character && !is_listed(gap_words, text)) {
            int column = start.column;
            for (const std::string_view one : unicode::graphemes(text)) {
                places.push_back(
                    {one == "_" ? gap : word, std::string(one), {start.line, column++}});
            }
        } else if (kind == word || kind == gap) {
            places.push_back(tube[at]);
        }
    }
    for (Token& place : places) {
        place.kind = is_listed(gap_words, place.text) ? gap : place.kind;
    }
    return places;
}

ParsedBoard read_tubes(const Grid& tubes, Spelling spelling, bool top_first) {
    if (tubes.size() > max_tubes) {
        return {.fault = TextFault{.kind = Kind::too_many_tubes, .count = tubes.size()}};
    }
    const auto with_gaps = [&](std::string_view words) {
        return read_with(tubes, spelling, top_first, words);
    };
    // Words for an empty place are ambiguous: "AIR" may be three balls, and "air" a colour.
    const ParsedBoard plain =
        spelling == Spelling::character
            ? better_of(with_gaps(""), with_gaps(empty_words))
            : better_of(with_gaps(empty_words), with_gaps(" empty none null "));
    const ParsedBoard zeros = with_gaps(std::string(empty_words) + "0 ");
    if (plain.board && !has_spare(plain) && has_spare(zeros) &&
        std::ranges::count(plain.labels, "0") > 0) {
        return {.fault = TextFault{Kind::zero_in_doubt}};
    }
    // A 0 cannot be an empty place if there is a ball above it.
    return zeros.fault && zeros.fault->kind == Kind::ball_above_gap ? plain
                                                                    : better_of(plain, zeros);
}

Fit fit_of(const ParsedBoard& reading) {
    constexpr std::array add_up{
        Kind::overfull_tube,   Kind::too_many_places, Kind::zero_in_doubt,     Kind::two_readings,
        Kind::rows_or_columns, Kind::order_in_doubt,  Kind::picture_from_floor};
    if (reading.board || std::ranges::count(add_up, reading.fault->kind) > 0) {
        return reading.board ? Fit::valid : Fit::adds_up;
    }
    const TextFault& fault = *reading.fault;
    if (fault.kind == Kind::ball_above_gap || fault.capacity >= min_capacity ||
        (fault.kind == Kind::bad_colours && fault.count > max_colours)) {
        return Fit::miscounted;
    }
    return fault.kind == Kind::blank_tube ? Fit::blank_tube : Fit::unlikely;
}

ParsedBoard better_of(const ParsedBoard& one, const ParsedBoard& other) {
    return std::ranges::min(one, other, {}, [](const ParsedBoard& reading) {
        return std::pair(fit_of(reading), reading.fault ? reading.fault->miscounts.size() : 0);
    });
}

} // namespace chimp::sort
