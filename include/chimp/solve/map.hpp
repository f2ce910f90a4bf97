#pragma once

#include "chimp/rules/position.hpp"
#include "chimp/solve/budget.hpp"

#include <memory>
#include <optional>

namespace chimp::solve {

/// Every position that can be reached from a start, and how far each is from a win.
/// It never changes, so any thread may read it. Copies share their data.
class Map {
public:
    struct Data;
    explicit Map(std::shared_ptr<const Data> data);

    const Board& board() const;
    const Position& start() const;

    std::size_t positions() const;
    std::size_t lost() const;
    std::size_t won() const;

    /// Nothing if the start is lost.
    std::optional<int> par() const;

    bool contains(const Position& position) const;

    /// The fewest moves to a win. Nothing if the position is lost, or is not in the map.
    std::optional<int> remaining(const Position& position) const;

private:
    std::shared_ptr<const Data> data_;
};

/// Nothing if there are more positions than the budget allows, or if it is cancelled.
/// The start may have balls away from home, or be won.
std::optional<Map> map_positions(const Board& board, const Position& start, Budget budget = {});

} // namespace chimp::solve
