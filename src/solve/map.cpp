#include "chimp/solve/map.hpp"

#include "distances.hpp"
#include "search.hpp"

#include <utility>

namespace chimp::solve {

struct Map::Data {
    Board board;
    Position start;
    std::size_t positions = 0;
    std::size_t won = 0;
    Distances distances;
};

Map::Map(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

const Board& Map::board() const {
    return data_->board;
}

const Position& Map::start() const {
    return data_->start;
}

std::size_t Map::positions() const {
    return data_->positions;
}

std::size_t Map::lost() const {
    return data_->positions - data_->distances.counted();
}

std::size_t Map::won() const {
    return data_->won;
}

std::optional<int> Map::par() const {
    return remaining(start());
}

bool Map::contains(const Position& position) const {
    return data_->distances.contains(position);
}

std::optional<int> Map::remaining(const Position& position) const {
    return data_->distances.to_goal(position);
}

std::optional<Map> map_positions(const Board& board, const Position& start, Budget budget) {
    return map_with_room(std::nullopt, board, start, budget);
}

std::optional<Map> map_with_room(std::optional<std::size_t> room, const Board& board,
                                 const Position& start, Budget budget) {
    BreadthFirstSearch bfs(board, start, {.budget = budget, .keeps_edges = true, .room = room});
    std::vector<Id> wins;
    for (std::size_t i = 0; i < bfs.found(); ++i) {
        if (bfs.must_stop()) {
            return std::nullopt;
        }
        if (const Unpacked& position = bfs.visit(i); position.unfilled_rings() == 0) {
            wins.push_back(position.id());
        } else {
            bfs.expand();
        }
    }
    if (bfs.is_over_budget()) {
        return std::nullopt;
    }
    const std::size_t positions = bfs.found();
    std::optional<Distances> distances = Distances::count(std::move(bfs).finish(), wins, budget);
    if (!distances) {
        return std::nullopt;
    }
    return Map(std::make_shared<const Map::Data>(
        Map::Data{board, start, positions, wins.size(), std::move(*distances)}));
}

} // namespace chimp::solve
