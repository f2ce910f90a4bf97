#include "tally.hpp"

#include "chimp/unicode/unicode.hpp"

namespace chimp::sort {
namespace {

using Kind = TextFaultKind;

/// The places of each tube, from its floor up.
using Places = std::vector<Tokens>;

/// The balls of each colour, by its label.
using Tallies = std::map<std::string, std::vector<TextPlace>>;

/// The commonest number of balls to a colour. Where colours differ, the tubes are counted too.
int likely_capacity(const Places& tubes, const Tallies& tallies) {
    std::map<int, int> seen;
    for (const auto& entry : tallies) {
        ++seen[static_cast<int>(entry.second.size())];
    }
    if (seen.size() > 1) {
        for (const Tokens& tube : tubes) {
            const auto balls = static_cast<int>(count(tube, TokenKind::word));
            seen[balls] += balls >= min_capacity ? 1 : 0;
        }
        // Empty tubes say nothing of their height, and stray words stand once each.
        seen.erase(seen.begin(), seen.upper_bound(1));
    }
    const auto rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
    return seen.empty() ? usual_capacity : std::ranges::max_element(seen, rarer)->first;
}

/// A miscount points at the last ball of the first colour that does not fill a tube.
std::optional<TextFault> fault_in_counts(const Tallies& tallies, int capacity) {
    TextFault fault{.kind = Kind::miscounted, .capacity = capacity};
    for (const auto& [label, balls] : tallies) {
        if (std::ssize(balls) != capacity) {
            fault.place = fault.miscounts.empty() ? balls.back() : fault.place;
            fault.miscounts[label] = static_cast<int>(balls.size());
        }
    }
    if (!fault.miscounts.empty()) {
        return fault;
    }
    if (tallies.size() < min_colours || tallies.size() > max_colours) {
        return TextFault{.kind = Kind::bad_colours, .count = tallies.size()};
    }
    if (capacity < min_capacity || capacity > max_capacity) {
        return TextFault{.kind = Kind::bad_capacity, .capacity = capacity};
    }
    return std::nullopt;
}

/// A tube with no balls may have any number of gaps. Any other must fit, gaps and all.
std::optional<TextFault> fault_in_tube(const Tokens& places, int tube, int capacity) {
    const auto gap = std::ranges::find_if(places, is(TokenKind::gap));
    if (const auto ball = std::find_if(gap, places.end(), is(TokenKind::word));
        ball != places.end()) {
        return TextFault{.kind = Kind::ball_above_gap, .place = ball->place, .tube = tube};
    }
    const auto balls = static_cast<std::size_t>(gap - places.begin());
    if (balls == 0 || std::ssize(places) <= capacity) {
        return std::nullopt;
    }
    const bool is_overfull = balls > static_cast<std::size_t>(capacity);
    return TextFault{.kind = is_overfull ? Kind::overfull_tube : Kind::too_many_places,
                     .place = places[capacity].place,
                     .tube = tube,
                     .count = is_overfull ? balls : places.size(),
                     .capacity = capacity};
}

/// There must not be too many tubes or colours.
Reading filled(const Places& tubes, const Tallies& tallies, int capacity) {
    Labels labels;
    for (const auto& entry : tallies) {
        labels.push_back(entry.first);
    }
    Board board(static_cast<int>(tubes.size()), capacity);
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        if (std::optional<TextFault> fault = fault_in_tube(tubes[tube], tube, capacity)) {
            return {.labels = labels, .fault = std::move(fault)};
        }
        for (const Token& place : tubes[tube]) {
            if (place.kind == TokenKind::word) {
                board[tube].push(
                    static_cast<int>(std::ranges::find(labels, place.text) - labels.begin()));
            }
        }
    }
    return {board, labels};
}

Reading counted(const Places& tubes) {
    Tallies tallies;
    for (const Tokens& tube : tubes) {
        for (const Token& place : tube) {
            if (place.kind == TokenKind::word) {
                tallies[place.text].push_back(place.place);
            }
        }
    }
    const int capacity = likely_capacity(tubes, tallies);
    const std::optional<TextFault> fault = fault_in_counts(tallies, capacity);
    if (fault && (fault->kind != Kind::miscounted || tallies.size() > max_colours)) {
        return {.fault = fault};
    }
    const Reading reading =
        filled(tubes, tallies, std::clamp(capacity, min_capacity, max_capacity));
    return fault ? Reading{.labels = reading.labels, .fault = fault, .unfinished = reading.board}
                 : reading;
}

/// Letter case counts only where the board adds up that way. Otherwise a to z show as capitals.
Reading counted_in_either_case(Places tubes) {
    Reading exact = counted(tubes);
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
    return std::min(exact, counted(tubes), is_nearer);
}

Reading read_with(std::string_view blanks, const std::vector<TokenSpan>& tubes, Spelling spelling,
                  bool top_first) {
    Places places;
    for (const TokenSpan text : tubes) {
        Tokens& tube = places.emplace_back(places_in(text, spelling, blanks));
        if (top_first) {
            // Whichever end they start from, people may pad a short tube on the right.
            std::ranges::reverse(tube);
            std::rotate(tube.begin(), std::ranges::find_if(tube, is(TokenKind::word)), tube.end());
        }
    }
    return counted_in_either_case(std::move(places));
}

bool has_spare(const Reading& reading) {
    return reading.board && size_of(*reading.board).spares > 0;
}

} // namespace

Tokens places_in(TokenSpan tube, Spelling spelling, std::string_view blanks) {
    Tokens words;
    for (std::size_t at = 0; at < tube.size(); ++at) {
        if (spelling == Spelling::phrase && at > 1 && tube[at].kind == TokenKind::word &&
            tube[at - 1].text == " " && tube[at - 2].kind == TokenKind::word) {
            words.back().text += '_' + tube[at].text;
        } else if (has_places(tube.subspan(at, 1))) {
            words.push_back(tube[at]);
        }
    }
    Tokens places;
    for (const Token& word : words) {
        const bool is_gap = word.kind == TokenKind::gap || is_among(blanks, word.text);
        if (is_gap || spelling != Spelling::character) {
            places.push_back({is_gap ? TokenKind::gap : TokenKind::word, word.text, word.place});
            continue;
        }
        TextPlace place = word.place;
        for (const std::string_view one : unicode::graphemes(word.text)) {
            const bool is_ball = one != "_" && !is_among(blanks, one);
            places.push_back({is_ball ? TokenKind::word : TokenKind::gap, std::string(one), place});
            ++place.column;
        }
    }
    return places;
}

Reading read_tubes(const std::vector<TokenSpan>& tubes, Spelling spelling, bool top_first) {
    if (tubes.size() > max_tubes) {
        return {.fault = TextFault{.kind = Kind::too_many_tubes, .count = tubes.size()}};
    }
    const auto with = [&](std::string_view blanks) {
        return read_with(blanks, tubes, spelling, top_first);
    };
    // AIR may be three balls, and air the name of a colour.
    const bool is_by_character = spelling == Spelling::character;
    Reading plain = with(is_by_character ? "" : empty_words);
    if (!plain.board) {
        plain =
            std::min(plain, with(is_by_character ? empty_words : " empty none null "), is_nearer);
    }
    if (has_spare(plain)) {
        return plain;
    }
    const Reading padded = with(std::string(empty_words) + "0 ");
    if (plain.board && has_spare(padded) && std::ranges::count(plain.labels, "0") > 0) {
        return {.fault = TextFault{Kind::zero_in_doubt}};
    }
    // A 0 under a ball is a colour.
    return padded.fault && padded.fault->kind == Kind::ball_above_gap
               ? plain
               : std::min(plain, padded, is_nearer);
}

bool adds_up(const Reading& reading) {
    constexpr std::array kinds{Kind::overfull_tube, Kind::too_many_places, Kind::zero_in_doubt,
                               Kind::two_readings, Kind::rows_or_columns};
    return reading.board || std::ranges::count(kinds, reading.fault->kind) > 0;
}

int distance_of(const Reading& reading) {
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

bool is_nearer(const Reading& one, const Reading& other) {
    const auto rank = [](const Reading& reading) {
        return std::pair(distance_of(reading), reading.fault ? reading.fault->miscounts.size() : 0);
    };
    return rank(one) < rank(other);
}

} // namespace chimp::sort
