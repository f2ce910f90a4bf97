#include "distances.hpp"

#include "ban.hpp"

#include <limits>
#include <utility>

namespace chimp::solve {
namespace {

// Until a position's distance is known, its array slot holds the head of a linked list of the edges
// into it, chained through their `to` fields. Sharing the array saves a third of the memory. A link
// is an edge's index plus one, or 0 for none. The array stores it complemented, so negative.

constexpr int not_reached =
    std::numeric_limits<int>::min(); ///< Marks a position that was never reached.
constexpr int no_edge = ~0;

std::vector<int> link_edges(Graph& graph) {
    std::vector<int> links(graph.numbering.size(), not_reached);
    for (std::size_t i = 0; i < graph.frontier.size(); ++i) {
        links[graph.frontier[i]] = no_edge;
    }
    for (std::size_t i = 0; i < graph.edges.size(); ++i) {
        Edge& edge = graph.edges[i];
        edge.to = static_cast<unsigned>(~std::exchange(links[edge.to], ~static_cast<int>(i + 1)));
    }
    return links;
}

/// Follows a graph's moves in reverse, for the backward breadth-first search.
class BackwardSearch {
public:
    explicit BackwardSearch(Graph& graph) : graph_(graph), position_(graph.numbering.board()) {}

    /// Queues every position from which one move leads to this one.
    void enqueue_predecessors(Id id, std::size_t link) {
        position_.read(graph_.numbering, id);
        for_each_bit(position_.lines() & ~graph_.frontier.expanded_lines(id),
                     [this](LineIndex index) {
                         const BallLine line = position_.line(index);
                         if ((allowed_stops(graph_.banned, position_, line) & line.own) != 0) {
                             enqueue(line, line.span & ~line.own);
                         }
                     });
        while (link != 0) {
            const Edge edge = graph_.edges[link - 1];
            const auto from = static_cast<Id>(edge.from);
            if ((graph_.frontier.expanded_lines(from) >> edge.line & 1U) == 0) {
                position_.read(graph_.numbering, from);
                const BallLine line = position_.line(static_cast<LineIndex>(edge.line));
                enqueue(line, line.span);
            }
            link = edge.to;
        }
    }

private:
    void enqueue(const BallLine& line, unsigned places) {
        places &= allowed_starts(graph_.banned, position_, line);
        graph_.frontier.enqueue_line(position_, line, places, [this](const Packed& balls) {
            return graph_.numbering.find(balls);
        });
    }

    Graph& graph_;
    Unpacked position_;
};

} // namespace

std::optional<Distances> Distances::count(Graph graph, const std::vector<Id>& goals,
                                          Budget budget) {
    Frontier& frontier = graph.frontier;
    std::vector<int> moves = link_edges(graph);
    frontier.reset_for_backward_search();
    for (const Id goal : goals) {
        frontier.enqueue(goal);
    }
    BackwardSearch backward(graph);
    std::size_t i = 0;
    for (int distance = 0; i < frontier.size(); ++distance) {
        for (const std::size_t layer_end = frontier.size(); i < layer_end; ++i) {
            if (is_cancelled(budget)) {
                return std::nullopt;
            }
            const int link = ~std::exchange(moves[frontier[i]], distance);
            backward.enqueue_predecessors(frontier[i], static_cast<std::size_t>(link));
        }
    }
    return Distances(std::move(graph.numbering), std::move(moves), frontier.size());
}

Distances::Distances(Numbering numbering, std::vector<int> moves, std::size_t counted)
    : numbering_(std::move(numbering)), moves_(std::move(moves)), counted_(counted) {}

bool Distances::contains(const Position& position) const {
    return look_up(position) != not_reached;
}

std::optional<int> Distances::to_goal(const Position& position) const {
    const int moves = look_up(position);
    return moves >= 0 ? std::optional(moves) : std::nullopt;
}

int Distances::look_up(const Position& position) const {
    const std::optional<Packed> balls = numbering_.board().pack(position);
    const std::optional<Id> id = balls ? numbering_.find(*balls) : std::nullopt;
    return id ? moves_[*id] : not_reached;
}

} // namespace chimp::solve
