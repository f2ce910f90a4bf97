#pragma once

#include "explorer.hpp"

#include <optional>
#include <vector>

namespace chimp::solve {

/// How many moves each position that a search found is from the nearest of some goals.
class Distances {
public:
    /// Counts back from the goals. Nothing if it is cancelled.
    static std::optional<Distances> count(Graph graph, const std::vector<Id>& goals, Budget budget);

    /// How many positions have a way to a goal, the goals included.
    std::size_t counted() const { return counted_; }

    bool contains(const Position& position) const;

    /// Nothing if the position has no way to a goal, or was not found.
    std::optional<int> to_goal(const Position& position) const;

private:
    Distances(Numbering numbering, std::vector<int> moves, std::size_t counted);
    int look_up(const Position& position) const;

    Numbering numbering_;
    std::vector<int> moves_; ///< By number. Negative where there is no way to a goal.
    std::size_t counted_;
};

} // namespace chimp::solve
