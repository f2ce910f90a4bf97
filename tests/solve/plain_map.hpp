#pragma once

#include "chimp/solve/answer.hpp"
#include "chimp/solve/idea.hpp"

#include <optional>
#include <unordered_map>
#include <vector>

// The mapper as anyone would first write it: a standard hash map over `rules`. The tests hold the
// real one against it, and the benchmark runs it as the baseline.

namespace chimp::plain {

struct PositionHash {
    std::size_t operator()(const Position& position) const {
        std::size_t hash = 0;
        for (const Ball ball : position) {
            for (const int part : {ball.cell.x(), ball.cell.y(), ball.home.x(), ball.home.y(),
                                   static_cast<int>(ball.colour)}) {
                hash = hash * 31 + static_cast<std::size_t>(part);
            }
        }
        return hash;
    }
};

struct Node {
    int depth = 0;                ///< The fewest moves from the start.
    std::optional<int> remaining; ///< The fewest moves to a win.
    std::vector<Node*> parents;
};

using Map = std::unordered_map<Position, Node, PositionHash>;

inline void count_back(std::vector<Node*> queue) {
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const int remaining = queue[i]->remaining.value_or(0);
        for (Node* parent : queue[i]->parents) {
            if (!parent->remaining) {
                parent->remaining = remaining + 1;
                queue.push_back(parent);
            }
        }
    }
}

inline Map map_positions(const Board& board, const Position& start,
                         std::optional<solve::Idea> banned = std::nullopt) {
    Map map;
    std::vector<Map::value_type*> queue{&*map.try_emplace(start).first};
    std::vector<Node*> wins;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        auto& [position, node] = *queue[i];
        if (is_won(board, position)) {
            node.remaining = 0;
            wins.push_back(&node);
        }
        for (const Move move : legal_moves(board, position)) {
            if (banned && solve::uses(board, position, move, *banned)) {
                continue;
            }
            const auto [child, is_new] = map.try_emplace(apply(board, position, move));
            child->second.parents.push_back(&node);
            if (is_new) {
                child->second.depth = node.depth + 1;
                queue.push_back(&*child);
            }
        }
    }
    count_back(std::move(wins));
    return map;
}

} // namespace chimp::plain
