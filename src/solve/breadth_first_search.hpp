#pragma once

#include "chimp/solve/budget.hpp"
#include "chimp/solve/idea.hpp"
#include "frontier.hpp"

#include <optional>

namespace chimp::solve {

/// An edge of the search graph. It records one push, made from any place on the ball's line. Rolls
/// need no edges, because the backward search can work them out in reverse.
struct Edge {
    std::uint64_t from : id_bits;
    std::uint64_t line : 5;
    std::uint64_t to : 31;
};

/// The positions and pushes that a breadth-first search has found so far.
struct Graph {
    Numbering numbering;
    Frontier frontier;
    ChunkedArray<Edge> edges;
    std::optional<Idea> banned;
};

struct BfsOptions {
    Budget budget;
    bool keeps_edges = false; ///< Only the backward search in Distances needs the edges.
    std::optional<Idea> banned;
    std::optional<std::size_t> room; ///< Ids for whole families; the default suits the budget.
    std::size_t max_hashed = max_positions;
};

/// Finds the positions that can be reached from a start. The caller visits them one by one, in the
/// order they were found, and decides which to expand.
class BreadthFirstSearch {
public:
    /// A start that no play can reach, such as one with too many balls, counts as too big.
    BreadthFirstSearch(const Board& board, const Position& start, BfsOptions options);
    BreadthFirstSearch(const BreadthFirstSearch&) = delete;
    BreadthFirstSearch& operator=(const BreadthFirstSearch&) = delete;

    std::size_t found() const { return graph_.frontier.size(); }
    bool is_over_budget() const {
        return found() > limit_ || found() == 0 || graph_.numbering.hashed() > options_.max_hashed;
    }
    bool must_stop() const { return is_over_budget() || is_cancelled(options_.budget); }

    /// Makes the i-th position that was found the current position.
    const Unpacked& visit(std::size_t i);

    /// Queues every position that is one move from the current position.
    void expand();

    /// Returns true if the current position has a winning move. The caller must never have expanded
    /// such a position, because the lines that an expansion covered are not examined again.
    bool can_win() const;

    Graph finish() && { return std::move(graph_); }

private:
    std::uint32_t unexpanded_lines() const;
    bool wins(PackedMove change) const;
    Id number(const Packed& balls);

    BfsOptions options_;
    std::size_t limit_;
    Graph graph_;
    Unpacked position_;
};

} // namespace chimp::solve
