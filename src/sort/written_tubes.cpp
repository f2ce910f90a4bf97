#include "written_tubes.hpp"

#include <map>

namespace chimp::sort {
namespace {

struct Tally {
    int balls = 0;
    Place last;
};

using Tallies = std::map<std::string, Tally>;

Tallies tallies_of(const WrittenTubes& tubes) {
    Tallies tallies;
    for (const auto& tube : tubes) {
        for (const WrittenBall& ball : tube) {
            Tally& tally = tallies[ball.label];
            ++tally.balls;
            tally.last = ball.place;
        }
    }
    return tallies;
}

/// The balls of a colour give the capacity. Where colours disagree, the tubes get a vote too.
int likely_capacity(const WrittenTubes& tubes, const Tallies& tallies) {
    std::map<int, int> votes;
    for (const auto& entry : tallies) {
        ++votes[entry.second.balls];
    }
    if (votes.size() > 1) {
        for (const auto& tube : tubes) {
            votes[static_cast<int>(tube.size())] += tube.empty() ? 0 : 1;
        }
    }
    // Stray words stand once each, and must not outvote the colours.
    if (votes.size() > 1) {
        votes.erase(1);
    }
    const auto fewer = [](const auto& a, const auto& b) { return a.second < b.second; };
    return votes.empty() ? usual_capacity : std::ranges::max_element(votes, fewer)->first;
}

/// Nothing if every colour fills a tube. It points at the last ball of the first that does not.
std::optional<TextFault> find_miscount(const Tallies& tallies, int capacity) {
    TextFault fault{.kind = TextFaultKind::miscounted, .capacity = capacity};
    for (const auto& [colour, tally] : tallies) {
        if (tally.balls != capacity) {
            if (fault.miscounts.empty()) {
                fault.line = tally.last.line;
                fault.column = tally.last.column;
            }
            fault.miscounts[colour] = tally.balls;
        }
    }
    return fault.miscounts.empty() ? std::nullopt : std::optional(fault);
}

/// There must not be too many tubes or colours.
Reading fill_tubes(const WrittenTubes& tubes, const Tallies& tallies, int capacity) {
    Labels labels;
    for (const auto& entry : tallies) {
        labels.push_back(entry.first);
    }
    Board board(static_cast<int>(tubes.size()), capacity);
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        for (const WrittenBall& ball : tubes[tube]) {
            if (room(board, tube) == 0) {
                return refusal({.kind = TextFaultKind::overfull_tube,
                                .tube = tube,
                                .count = tubes[tube].size(),
                                .capacity = capacity},
                               ball.place);
            }
            board[tube].push(
                static_cast<int>(std::ranges::find(labels, ball.label) - labels.begin()));
        }
    }
    return {board, labels};
}

/// The fault, with the balls as they lie if a board can hold them.
Reading miscounted(const WrittenTubes& tubes, const Tallies& tallies, const TextFault& fault) {
    if (tallies.size() > max_colours) {
        return {.fault = fault};
    }
    const int capacity = std::clamp(fault.capacity, min_capacity, max_capacity);
    const Reading filled = fill_tubes(tubes, tallies, capacity);
    return {.labels = filled.labels, .fault = fault, .unfinished = filled.board};
}

} // namespace

Reading check(const WrittenTubes& tubes) {
    if (tubes.size() > max_tubes) {
        return {.fault = TextFault{.kind = TextFaultKind::too_many_tubes, .count = tubes.size()}};
    }
    const Tallies tallies = tallies_of(tubes);
    const int capacity = likely_capacity(tubes, tallies);
    if (const std::optional<TextFault> fault = find_miscount(tallies, capacity)) {
        return miscounted(tubes, tallies, *fault);
    }
    if (tallies.size() < min_colours || tallies.size() > max_colours) {
        return {.fault = TextFault{.kind = TextFaultKind::bad_colours, .count = tallies.size()}};
    }
    if (capacity < min_capacity || capacity > max_capacity) {
        return {.fault = TextFault{.kind = TextFaultKind::bad_capacity, .capacity = capacity}};
    }
    return fill_tubes(tubes, tallies, capacity);
}

} // namespace chimp::sort
