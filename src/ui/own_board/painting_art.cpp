#include "own_board/painting_art.hpp"

#include "tubes/tube_art.hpp"

namespace chimp::ui {
namespace {

/// Finds the place in a tube whose centre is within `reach` ball spacings above or below `at`.
std::optional<TubePlace> place_near(const Rack& rack, int capacity, Point at, float reach) {
    const std::optional<int> tube = rack.tube_at(at);
    for (int height = 0; tube && height < capacity; ++height) {
        if (std::abs(at.y - rack.ball_centre(*tube, height).y) <= reach * rack.pitch()) {
            return TubePlace{*tube, height};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<TubePlace> place_pressed(const Rack& rack, const Painting& painting, Point at,
                                       OptionalTint brush) {
    const std::optional<TubePlace> place = place_near(rack, painting.capacity(), at, 0.55F);
    const std::optional<int> tube = rack.tube_at(at);
    if (place || !tube) {
        return place;
    }
    const std::optional<int> height = next_place(painting.tubes[*tube], brush);
    return height ? std::optional(TubePlace{*tube, *height}) : std::nullopt;
}

std::vector<TubePlace> places_crossed(const Rack& rack, const Painting& painting, Point from,
                                      Point to) {
    constexpr float reach = 0.3F;
    const int steps = 1 + static_cast<int>(length(to - from) / (reach * rack.pitch()));
    std::vector<TubePlace> places;
    for (int step = 1; step <= steps; ++step) {
        const Point at = between(from, to, static_cast<float>(step) / static_cast<float>(steps));
        const std::optional<TubePlace> place = place_near(rack, painting.capacity(), at, reach);
        if (place && rack.glass(place->tube).contains(at)) {
            places.push_back(*place);
        }
    }
    return places;
}

void add_painting(View& view, const Rack& rack, const Painting& painting) {
    const sort::TubeBoard board = settled_board(painting);
    for (int tube = 0; tube < painting.tube_count(); ++tube) {
        view.add(tube_glass(rack, board, tube));
        for (int height = 0; height < painting.capacity(); ++height) {
            const Point ball_centre = rack.ball_centre(tube, height);
            if (const OptionalTint tint = painting.tubes[tube][height]) {
                view.add(SoftBall{ball_centre, rack.ball_radius(), Tint{*tint}});
            } else {
                view.add(Particle{ball_centre, 0.09F * rack.pitch(), Colour::white, 0.3F});
            }
        }
    }
}

} // namespace chimp::ui
