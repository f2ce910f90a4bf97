#include "chimp/solve/map.hpp"

#include "chimp/solve/farthest.hpp"
#include "search.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace chimp::solve {
namespace {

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
    int depth = 0;
    std::optional<int> remaining;
    std::vector<std::size_t> parents;
    const Position* position = nullptr;
    Move via;
};

/// Breadth first, with moves in order, so a node's first parent is on its bytewise-first path.
struct Graph {
    std::unordered_map<Position, std::size_t, PositionHash> index;
    std::vector<Node> nodes;

    explicit Graph(const Position& start) {
        nodes.push_back({.position = &index.try_emplace(start, 0).first->first});
    }

    void expand(const Board& board, std::size_t i, std::optional<Technique> banned = {}) {
        const Position& position = *nodes[i].position;
        for (const Move move : legal_moves(board, position)) {
            if (banned && uses(board, position, move, *banned)) {
                continue;
            }
            const auto [at, is_new] = index.try_emplace(apply(board, position, move), nodes.size());
            if (is_new) {
                nodes.push_back({.depth = nodes[i].depth + 1, .position = &at->first, .via = move});
            }
            nodes[at->second].parents.push_back(i);
        }
    }
};

Par first_win(Graph& graph, const Board& board, Budget budget, int at_most, std::size_t& win,
              std::optional<Technique> banned = {}) {
    std::size_t begin = 0;
    for (int depth = 0;; ++depth) {
        const std::size_t end = graph.nodes.size();
        for (win = begin; win < end; ++win) {
            if (is_won(board, *graph.nodes[win].position)) {
                return {Verdict::winnable, depth, begin};
            }
        }
        if (begin == end || depth == at_most) {
            return {Verdict::unwinnable, 0, begin};
        }
        for (; begin < end; ++begin) {
            if (end > budget.positions || is_cancelled(budget)) {
                return {Verdict::too_big, 0, budget.positions};
            }
            graph.expand(board, begin, banned);
        }
    }
}

} // namespace

struct Map::Data {
    Board board;
    Position start;
    Graph graph;
    std::size_t won = 0;
    std::size_t lost = 0;
};

Map::Map(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
const Board& Map::board() const {
    return data_->board;
}
const Position& Map::start() const {
    return data_->start;
}
std::size_t Map::positions() const {
    return data_->graph.nodes.size();
}
std::size_t Map::lost() const {
    return data_->lost;
}
std::size_t Map::won() const {
    return data_->won;
}
std::optional<int> Map::par() const {
    return remaining(start());
}
bool Map::contains(const Position& position) const {
    return data_->graph.index.contains(position);
}

std::optional<int> Map::remaining(const Position& position) const {
    const auto found = data_->graph.index.find(position);
    return found == data_->graph.index.end() ? std::nullopt
                                             : data_->graph.nodes[found->second].remaining;
}

std::optional<Map> map_positions(const Board& board, const Position& start, Budget budget) {
    auto data = std::make_shared<Map::Data>(Map::Data{board, start, Graph(start)});
    std::vector<Node>& nodes = data->graph.nodes;
    std::vector<std::size_t> queue;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (nodes.size() > budget.positions || is_cancelled(budget)) {
            return std::nullopt;
        }
        data->graph.expand(board, i);
        if (is_won(board, *nodes[i].position)) {
            nodes[i].remaining = 0;
            queue.push_back(i);
        }
    }
    data->won = queue.size();
    for (std::size_t i = 0; i < queue.size(); ++i) {
        for (const std::size_t parent : nodes[queue[i]].parents) {
            if (!nodes[parent].remaining) {
                nodes[parent].remaining = *nodes[queue[i]].remaining + 1;
                queue.push_back(parent);
            }
        }
    }
    data->lost = nodes.size() - queue.size();
    return Map(std::move(data));
}

Answer shortest_answer(const Board& board, const Position& start, Budget budget) {
    Graph graph(start);
    std::size_t at = 0;
    Answer answer{first_win(graph, board, budget, any_length, at).verdict};
    for (; answer.verdict == Verdict::winnable && at != 0; at = graph.nodes[at].parents.front()) {
        answer.moves.insert(answer.moves.begin(), graph.nodes[at].via);
    }
    return answer;
}

Answer shortest_answer(const Map& map, const Position& from) {
    const std::optional<int> remaining = map.remaining(from);
    Answer answer{remaining ? Verdict::winnable : Verdict::unwinnable};
    Position position = from;
    for (int left = remaining.value_or(0); left > 0; --left) {
        const std::vector<Move> moves = legal_moves(map.board(), position);
        answer.moves.push_back(*std::ranges::find_if(moves, [&](Move move) {
            return map.remaining(apply(map.board(), position, move)) == left - 1;
        }));
        position = apply(map.board(), position, answer.moves.back());
    }
    return answer;
}

Par find_par(const Board& board, const Position& start, Budget budget, int at_most) {
    Graph graph(start);
    std::size_t win = 0;
    return first_win(graph, board, budget, at_most, win);
}

Par find_par_without(Technique banned, const Puzzle& puzzle, Budget budget, int at_most) {
    Graph graph(puzzle.start);
    std::size_t win = 0;
    return first_win(graph, puzzle.board, budget, at_most, win, banned);
}

Board with_rings(Board board, const Placement& placement) {
    for (const Cell cell : board.rings()) {
        board.set(cell, {board[cell].ground});
    }
    for (const Ring ring : placement) {
        board.set(ring.cell, {.ground = board[ring.cell].ground, .ring = ring.colour});
    }
    return board;
}

std::optional<Farthest> farthest_rings(const Board& board, const Position& start, Budget budget,
                                       int at_most) {
    Board endless = with_rings(board, {});
    endless.set({0, 0}, {endless[{0, 0}].ground, endless[{0, 0}].filter, static_cast<Colour>(8)});
    Graph graph(start);
    std::map<Placement, int> depths;
    Farthest found;
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        if (graph.nodes.size() > budget.positions || is_cancelled(budget)) {
            return std::nullopt;
        }
        Placement placement;
        for (const Ball ball : *graph.nodes[i].position) {
            placement.push_back({ball.cell, ball.colour});
        }
        if (depths.try_emplace(placement, graph.nodes[i].depth).second) {
            found.par = graph.nodes[i].depth;
        }
        if (graph.nodes[i].depth < at_most) {
            graph.expand(endless, i);
        }
    }
    for (const auto& [placement, depth] : depths) {
        if (depth == found.par && depth > 0) {
            found.placements.push_back(placement);
        }
    }
    found.positions = graph.nodes.size();
    return found;
}

} // namespace chimp::solve
