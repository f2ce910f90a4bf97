#include "kit/focus.hpp"

namespace chimp::ui {
namespace {

/// A box's edges, in coordinates that are turned so that the focus moves along the first axis.
struct Extent {
    float near_edge;
    float far_edge;
    float low_side;
    float high_side;
};

Extent extent_towards(Rect box, Direction way) {
    switch (way) {
    case Direction::left:
        return {-box.right(), -box.x, box.y, box.bottom()};
    case Direction::right:
        return {box.x, box.right(), box.y, box.bottom()};
    case Direction::up:
        return {-box.bottom(), -box.y, box.x, box.right()};
    default:
        return {box.y, box.bottom(), box.x, box.right()};
    }
}

/// Scores a box as the next to get the focus, and the lowest score wins. A box that is off to one
/// side scores much higher than one straight ahead, and a box that is behind gets no score.
std::optional<float> focus_distance(Extent from, Extent to) {
    if (to.near_edge < (from.near_edge + from.far_edge) / 2) {
        return std::nullopt;
    }
    const float ahead = to.near_edge - from.near_edge;
    const float apart = std::max(to.low_side - from.high_side, from.low_side - to.high_side);
    const float off_centre = std::abs(to.low_side + to.high_side - from.low_side - from.high_side);
    const float breadth = std::min(from.high_side - from.low_side, to.high_side - to.low_side);
    return ahead + 2 * std::max(0.0F, apart + breadth / 2) + off_centre / 20;
}

} // namespace

std::optional<std::size_t> neighbour(std::span<const Rect> boxes, std::size_t from, Action action) {
    if (action == Action::next || action == Action::previous) {
        return wrapped_step(from, action == Action::next ? 1 : -1, boxes.size());
    }
    const std::optional<Direction> way = direction_of(action);
    std::optional<std::size_t> best;
    float least = 0;
    for (std::size_t i = 0; way && i < boxes.size(); ++i) {
        const std::optional<float> cost =
            focus_distance(extent_towards(boxes[from], *way), extent_towards(boxes[i], *way));
        if (cost && (!best || *cost < least)) {
            best = i;
            least = *cost;
        }
    }
    return best;
}

std::string focus_after(std::string_view gone, const std::string& canvas) {
    if (gone == "undo") {
        return "redo";
    }
    return gone == "redo" ? "undo" : canvas;
}

} // namespace chimp::ui
