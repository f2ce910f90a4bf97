#include "reader.hpp"

#include "chimp/unicode/unicode.hpp"

namespace chimp::sort {
namespace {

using Kind = TextFaultKind;

/// For each colour's label, where its balls are in the text.
using BallsByLabel = std::map<std::string, std::vector<TextPosition>>;

/// Guesses the capacity as the commonest number of balls of one colour. If the colours disagree,
/// the number of balls in each tube gets a vote too.
int likely_capacity(const std::vector<Tokens>& tubes, const BallsByLabel& balls_by_label) {
    std::map<int, int> votes;
    for (const auto& entry : balls_by_label) {
        ++votes[static_cast<int>(entry.second.size())];
    }
    if (votes.size() > 1) {
        for (const Tokens& tube : tubes) {
            const auto balls = static_cast<int>(count(tube, TokenKind::word));
            votes[balls] += balls >= min_capacity ? 1 : 0;
        }
        // Ignore counts of 0 and 1, which come from empty tubes and from stray words.
        votes.erase(votes.begin(), votes.upper_bound(1));
    }
    const auto has_fewer_votes = [](const auto& a, const auto& b) { return a.second < b.second; };
    return votes.empty() ? usual_capacity : std::ranges::max_element(votes, has_fewer_votes)->first;
}

/// Checks the colours' counts. A miscount points at the last ball of the first wrong colour.
std::optional<TextFault> fault_in_counts(const BallsByLabel& balls_by_label, int capacity) {
    TextFault fault{.kind = Kind::miscounted, .capacity = capacity};
    for (const auto& [label, balls] : balls_by_label) {
        if (std::ssize(balls) != capacity) {
            fault.position = fault.miscounts.empty() ? balls.back() : fault.position;
            fault.miscounts[label] = static_cast<int>(balls.size());
        }
    }
    if (!fault.miscounts.empty()) {
        return fault;
    }
    if (balls_by_label.size() < min_colours || balls_by_label.size() > max_colours) {
        return TextFault{.kind = Kind::bad_colours, .count = balls_by_label.size()};
    }
    if (capacity < min_capacity || capacity > max_capacity) {
        return TextFault{.kind = Kind::bad_capacity, .capacity = capacity};
    }
    return std::nullopt;
}

/// A tube with no balls may have any number of gaps. In any other, balls and gaps must both fit.
std::optional<TextFault> fault_in_tube(const Tokens& places, int tube, int capacity) {
    const auto gap = std::ranges::find_if(places, is(TokenKind::gap));
    if (const auto ball = std::find_if(gap, places.end(), is(TokenKind::word));
        ball != places.end()) {
        return TextFault{.kind = Kind::ball_above_gap, .position = ball->position, .tube = tube};
    }
    const auto balls = static_cast<std::size_t>(gap - places.begin());
    if (balls == 0 || std::ssize(places) <= capacity) {
        return std::nullopt;
    }
    const bool is_overfull = balls > static_cast<std::size_t>(capacity);
    return TextFault{.kind = is_overfull ? Kind::overfull_tube : Kind::too_many_places,
                     .position = places[capacity].position,
                     .tube = tube,
                     .count = is_overfull ? balls : places.size(),
                     .capacity = capacity};
}

/// Builds a board from each tube's places. A miscounted one is kept so that the user can fix it.
ParsedBoard build_board(const std::vector<Tokens>& tubes) {
    BallsByLabel balls_by_label;
    for (const Tokens& tube : tubes) {
        for (const Token& place : tube) {
            if (place.kind == TokenKind::word) {
                balls_by_label[place.text].push_back(place.position);
            }
        }
    }
    const int capacity = likely_capacity(tubes, balls_by_label);
    const std::optional<TextFault> miscount = fault_in_counts(balls_by_label, capacity);
    if (miscount && (miscount->kind != Kind::miscounted || balls_by_label.size() > max_colours)) {
        return {.fault = miscount};
    }
    Labels labels;
    for (const auto& entry : balls_by_label) {
        labels.push_back(entry.first);
    }
    TubeBoard board(static_cast<int>(tubes.size()),
                    std::clamp(capacity, min_capacity, max_capacity));
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        if (const auto fault = fault_in_tube(tubes[tube], tube, board.capacity())) {
            return {.labels = labels, .fault = miscount ? miscount : fault};
        }
        for (const Token& place : tubes[tube]) {
            if (place.kind == TokenKind::word) {
                board[tube].push(
                    static_cast<int>(std::ranges::find(labels, place.text) - labels.begin()));
            }
        }
    }
    return miscount ? ParsedBoard{.labels = labels, .fault = miscount, .unfinished = board}
                    : ParsedBoard{board, labels};
}

/// Letter case matters only if the board is valid that way. Otherwise a to z become capitals.
ParsedBoard build_in_either_case(std::vector<Tokens> tubes) {
    ParsedBoard exact = build_board(tubes);
    if (exact.board) {
        return exact;
    }
    for (Tokens& tube : tubes) {
        for (Token& place : tube) {
            place.text = unicode::folded(place.text);
            std::ranges::transform(place.text, place.text.begin(), [](char one) {
                return one >= 'a' && one <= 'z' ? static_cast<char>(one - 'a' + 'A') : one;
            });
        }
    }
    return std::min(exact, build_board(tubes), is_more_plausible);
}

bool has_spare(const ParsedBoard& reading) {
    return reading.board && size_of(*reading.board).spares > 0;
}

} // namespace

Tokens places_in(TokenSpan tube, Spelling spelling, std::string_view gap_words) {
    Tokens places;
    for (std::size_t at = 0; at < tube.size(); ++at) {
        const auto& [kind, text, start] = tube[at];
        const bool is_word = kind == TokenKind::word;
        if (is_word && spelling == Spelling::phrase && at > 1 && tube[at - 1].text == " " &&
            tube[at - 2].kind == TokenKind::word) {
            places.back().text += '_' + text;
        } else if (is_word && spelling == Spelling::character && !is_listed(gap_words, text)) {
            int column = start.column;
            for (const std::string_view one : unicode::graphemes(text)) {
                places.push_back({kind, std::string(one), {start.line, column++}});
            }
        } else if (is_word || kind == TokenKind::gap) {
            places.push_back(tube[at]);
        }
    }
    for (Token& place : places) {
        if (place.text == "_" || is_listed(gap_words, place.text)) {
            place.kind = TokenKind::gap;
        }
    }
    return places;
}

ParsedBoard read_tubes(const std::vector<TokenSpan>& tubes, Spelling spelling, bool top_first) {
    if (tubes.size() > max_tubes) {
        return {.fault = TextFault{.kind = Kind::too_many_tubes, .count = tubes.size()}};
    }
    const auto read_with = [&](std::string_view gap_words) {
        std::vector<Tokens> places;
        for (const TokenSpan text : tubes) {
            Tokens& tube = places.emplace_back(places_in(text, spelling, gap_words));
            if (top_first) {
                // People may pad a short tube on the right even when they start from its top.
                std::ranges::reverse(tube);
                std::ranges::rotate(tube, std::ranges::find_if(tube, is(TokenKind::word)));
            }
        }
        return build_in_either_case(std::move(places));
    };
    // Words for an empty place are ambiguous: "AIR" may be three balls, and "air" a colour.
    const bool is_by_character = spelling == Spelling::character;
    ParsedBoard plain = read_with(is_by_character ? "" : empty_words);
    if (!plain.board) {
        const ParsedBoard other = read_with(is_by_character ? empty_words : " empty none null ");
        plain = std::min(plain, other, is_more_plausible);
    }
    if (has_spare(plain)) {
        return plain;
    }
    const ParsedBoard zeros_as_gaps = read_with(std::string(empty_words) + "0 ");
    if (plain.board && has_spare(zeros_as_gaps) && std::ranges::count(plain.labels, "0") > 0) {
        return {.fault = TextFault{Kind::zero_in_doubt}};
    }
    // A 0 cannot be an empty place if there is a ball above it.
    return zeros_as_gaps.fault && zeros_as_gaps.fault->kind == Kind::ball_above_gap
               ? plain
               : std::min(plain, zeros_as_gaps, is_more_plausible);
}

bool adds_up(const ParsedBoard& reading) {
    constexpr std::array kinds{Kind::overfull_tube, Kind::too_many_places, Kind::zero_in_doubt,
                               Kind::two_readings, Kind::rows_or_columns};
    return reading.board || std::ranges::count(kinds, reading.fault->kind) > 0;
}

int implausibility(const ParsedBoard& reading) {
    if (adds_up(reading)) {
        return reading.board ? 0 : 1;
    }
    const TextFault& fault = *reading.fault;
    if (fault.kind == Kind::ball_above_gap || fault.capacity >= min_capacity ||
        (fault.kind == Kind::bad_colours && fault.count > max_colours)) {
        return 2;
    }
    return fault.kind == Kind::blank_tube ? 3 : 4;
}

bool is_more_plausible(const ParsedBoard& one, const ParsedBoard& other) {
    const auto rank = [](const ParsedBoard& reading) {
        return std::pair(implausibility(reading),
                         reading.fault ? reading.fault->miscounts.size() : 0);
    };
    return rank(one) < rank(other);
}

} // namespace chimp::sort
