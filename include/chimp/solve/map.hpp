#pragma once

#include "chimp/rules/position.hpp"
#include "chimp/solve/budget.hpp"

#include <memory>
#include <optional>

namespace chimp::solve {

/// Every position that can be reached from a start, with its distance from a win. A map is
/// immutable, so any thread may read it, and copies share their data.
class Map {
public:
    struct Data;
    explicit Map(std::shared_ptr<const Data> data);

    const Board& board() const;
    const Position& start() const;

    std::size_t positions() const;
    std::size_t lost() const;
    std::size_t won() const;

    /// Returns nothing if the start cannot be won.
    std::optional<int> par() const;

    bool contains(const Position& position) const;

    /// Returns the fewest moves to a win, or nothing if the position is lost or not in the map.
    std::optional<int> remaining(const Position& position) const;

private:
    std::shared_ptr<const Data> data_;
};

/// Returns nothing if there are more positions than the budget allows, or if it is cancelled. The
/// start may have balls away from home, and may already be won.
std::optional<Map> map_positions(const Board& board, const Position& start, Budget budget = {});

} // namespace chimp::solve
