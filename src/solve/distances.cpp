#include "distances.hpp"

#include <utility>

namespace chimp::solve {
namespace {

/// Takes a graph's moves backwards.
class WayBack {
public:
    explicit WayBack(Graph& graph)
        : graph_(graph), scene_(graph.numbering), last_edge_into_(graph.numbering.size(), none) {
        // From here on an edge's `to` is the previous edge into the same position.
        for (std::uint32_t i = 0; i < graph.edges.size(); ++i) {
            Edge& edge = graph.edges[i];
            edge.to = std::exchange(last_edge_into_[edge.to], i);
        }
    }

    /// Offers the frontier every position that is one move before this one.
    void retrace(Id id) {
        scene_.read(id);
        for_each_bit(scene_.lines() & ~graph_.frontier.walked(id), [this](LineIndex index) {
            const Line line = scene_.line(index);
            if ((line.stops & line.own) != 0) {
                offer(line, line.span & ~line.own);
            }
        });
        for (std::uint32_t i = last_edge_into_[id]; i != none; i = graph_.edges[i].to) {
            const Edge& edge = graph_.edges[i];
            if ((graph_.frontier.walked(edge.from) >> edge.line & 1U) == 0) {
                scene_.read(edge.from);
                const Line line = scene_.line(edge.line);
                offer(line, line.span);
            }
        }
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    void offer(const Line& line, unsigned places) {
        graph_.frontier.walk(scene_, line, places,
                             [this](const Packed& balls) { return graph_.numbering.find(balls); });
    }

    Graph& graph_;
    Scene scene_;
    std::vector<std::uint32_t> last_edge_into_; ///< By number.
};

} // namespace

std::optional<Distances> Distances::count(Graph graph, const std::vector<Id>& goals,
                                          Budget budget) {
    Frontier& frontier = graph.frontier;
    std::vector<int> moves(graph.numbering.size(), absent);
    for (std::size_t i = 0; i < frontier.size(); ++i) {
        moves[frontier[i]] = no_way;
    }
    frontier.turn_back();
    for (const Id goal : goals) {
        frontier.offer(goal);
    }
    WayBack way_back(graph);
    std::size_t i = 0;
    for (int distance = 0; i < frontier.size(); ++distance) {
        for (const std::size_t layer_end = frontier.size(); i < layer_end; ++i) {
            if (is_cancelled(budget)) {
                return std::nullopt;
            }
            moves[frontier[i]] = distance;
            way_back.retrace(frontier[i]);
        }
    }
    return Distances(std::move(graph.numbering), std::move(moves), frontier.size());
}

Distances::Distances(Numbering numbering, std::vector<int> moves, std::size_t counted)
    : numbering_(std::move(numbering)), moves_(std::move(moves)), counted_(counted) {}

std::optional<int> Distances::to_goal(const Position& position) const {
    const int moves = look_up(position);
    return moves >= 0 ? std::optional(moves) : std::nullopt;
}

int Distances::look_up(const Position& position) const {
    const std::optional<Packed> balls = numbering_.grid().pack(position);
    const std::optional<Id> id = balls ? numbering_.find(*balls) : std::nullopt;
    return id ? moves_[*id] : absent;
}

} // namespace chimp::solve
