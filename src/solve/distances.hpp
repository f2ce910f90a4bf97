#pragma once

#include "breadth_first_search.hpp"

#include <optional>
#include <vector>

namespace chimp::solve {

/// The number of moves from each explored position to the nearest goal position.
class Distances {
public:
    /// Runs a breadth-first search backwards from the goals. Returns nothing if it is cancelled.
    static std::optional<Distances> count(Graph graph, const std::vector<Id>& goals, Budget budget);

    /// Returns how many positions can reach a goal, including the goals themselves.
    std::size_t counted() const { return counted_; }

    bool contains(const Position& position) const;

    /// Returns nothing if the position cannot reach a goal, or was never explored.
    std::optional<int> to_goal(const Position& position) const;

private:
    Distances(Numbering numbering, std::vector<int> moves, std::size_t counted);
    int look_up(const Position& position) const;

    Numbering numbering_;
    std::vector<int> moves_; ///< Indexed by Id, and negative if no goal can be reached.
    std::size_t counted_;
};

} // namespace chimp::solve
