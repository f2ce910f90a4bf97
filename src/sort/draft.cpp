#include "draft.hpp"

#include <map>

namespace chimp::sort {
namespace {

struct Tally {
    int balls = 0;
    int last_column = 1;
};

using Tallies = std::map<std::string, Tally>;

Tallies tallies_of(const Draft& draft) {
    Tallies tallies;
    for (const auto& tube : draft) {
        for (const WrittenBall& ball : tube) {
            Tally& tally = tallies[ball.label];
            ++tally.balls;
            tally.last_column = ball.column;
        }
    }
    return tallies;
}

/// The balls of a colour give the capacity. Where colours disagree, the tubes get a vote too.
int likely_capacity(const Draft& draft, const Tallies& tallies) {
    std::map<int, int> votes;
    for (const auto& entry : tallies) {
        ++votes[entry.second.balls];
    }
    if (votes.size() > 1) {
        for (const auto& tube : draft) {
            votes[static_cast<int>(tube.size())] += tube.empty() ? 0 : 1;
        }
    }
    const auto fewer = [](const auto& a, const auto& b) { return a.second < b.second; };
    return votes.empty() ? usual_capacity : std::ranges::max_element(votes, fewer)->first;
}

Tallies miscounts(Tallies tallies, int capacity) {
    std::erase_if(tallies, [&](const auto& entry) { return entry.second.balls == capacity; });
    return tallies;
}

std::string counted(std::size_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

Reading refuse_miscounts(const Tallies& wrong, int capacity) {
    constexpr int most_named = 4;
    std::string error;
    int named = 0;
    for (const auto& [colour, tally] : wrong) {
        if (named++ == most_named) {
            error += "and so on, ";
            break;
        }
        error += "colour " + colour + " has " + counted(tally.balls, "ball") + ", ";
    }
    return refusal(error + "but each colour needs " + std::to_string(capacity) + " to fill a tube",
                   wrong.begin()->second.last_column);
}

std::string from_to(int least, int most) {
    return std::to_string(least) + " to " + std::to_string(most);
}

/// The counts must be right.
Reading fill_tubes(const Draft& draft, const Tallies& tallies, int capacity) {
    Labels labels;
    for (const auto& entry : tallies) {
        labels.push_back(entry.first);
    }
    Board board(static_cast<int>(draft.size()), capacity);
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        for (const WrittenBall& ball : draft[tube]) {
            if (room(board, tube) == 0) {
                return refusal("tube " + std::to_string(tube + 1) + " has " +
                                   counted(draft[tube].size(), "ball") + ", but a tube holds " +
                                   std::to_string(capacity) + ", as many as there are of a colour",
                               ball.column);
            }
            board[tube].push(
                static_cast<int>(std::ranges::find(labels, ball.label) - labels.begin()));
        }
    }
    return {board, labels};
}

} // namespace

Reading refusal(std::string error, int column) {
    return {.error = std::move(error), .column = column};
}

Reading check(const Draft& draft) {
    if (draft.size() > max_tubes) {
        return refusal("the board has " + counted(draft.size(), "tube") + ", but the most is " +
                       std::to_string(max_tubes));
    }
    const Tallies tallies = tallies_of(draft);
    const int capacity = likely_capacity(draft, tallies);
    if (const Tallies wrong = miscounts(tallies, capacity); !wrong.empty()) {
        return refuse_miscounts(wrong, capacity);
    }
    if (tallies.size() < min_colours || tallies.size() > max_colours) {
        return refusal("the board has " + counted(tallies.size(), "colour") + ", but it needs " +
                       from_to(min_colours, max_colours));
    }
    if (capacity < min_capacity || capacity > max_capacity) {
        return refusal("each colour has " + counted(capacity, "ball") + ", but a tube holds " +
                       from_to(min_capacity, max_capacity));
    }
    return fill_tubes(draft, tallies, capacity);
}

std::size_t miscounted_colours(const Draft& draft) {
    const Tallies tallies = tallies_of(draft);
    return miscounts(tallies, likely_capacity(draft, tallies)).size();
}

} // namespace chimp::sort
