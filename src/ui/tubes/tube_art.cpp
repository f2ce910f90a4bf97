#include "tubes/tube_art.hpp"

namespace chimp::ui {

TubeGlass tube_glass(const Rack& rack, const sort::TubeBoard& board, int tube) {
    if (!is_complete(board, tube)) {
        return {.box = rack.glass(tube)};
    }
    return {.box = rack.glass(tube), .full = 1, .tint = {board[tube].top()}};
}

SoftBall resting_ball(const Rack& rack, const sort::TubeBoard& board, int tube, int height) {
    return {rack.ball_centre(tube, height), rack.ball_radius(), Tint{board[tube][height]}};
}

void add_tubes(View& view, const Rack& rack, const sort::TubeBoard& board) {
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        view.add(tube_glass(rack, board, tube));
        for (int height = 0; height < board[tube].size(); ++height) {
            view.add(resting_ball(rack, board, tube, height));
        }
    }
}

void add_tube_numbers(View& view, const Rack& rack, const std::vector<int>& marked) {
    constexpr float min_font_size = 12;
    for (int tube = 0; tube < std::ssize(rack.slots()); ++tube) {
        const float font_size = std::max(min_font_size, 0.42F * rack.pitch());
        const Rect foot = rack.foot(tube);
        view.add(Label{centred(foot.centre(), {foot.width, 1.4F * font_size}),
                       std::to_string(tube + 1), font_size,
                       std::ranges::count(marked, tube) > 0 ? Tone::accent : Tone::dim});
    }
}

// A frame alone is faint on the dark rack, so an arrow is added. A lifted ball hides the arrow.
void add_tube_focus(View& view, const Rack& rack, int tube) {
    view.add(Highlight{rack.slots()[tube], HighlightKind::focus});
    view.add(Symbol{Icon::down, rack.mouth(tube), 0.7F * rack.pitch()});
}

void add_pour_source(View& view, const Rack& rack, int tube) {
    Rect frame = rack.glass(tube).inset(-0.17F * rack.pitch());
    frame.y -= 0.15F * rack.pitch(); // This keeps the frame clear of the tube's number.
    view.add(Highlight{frame, HighlightKind::hint});
}

void add_pour_target(View& view, const Rack& rack, int tube) {
    view.add(Marker{.kind = MarkerKind::arrow,
                    .centre = rack.mouth(tube),
                    .cell = 1.6F * rack.pitch(),
                    .colour = Colour::yellow,
                    .way = Direction::down});
}

void add_tubes_picture(View& view, const sort::TubeBoard& board, Rect box, float largest_pitch) {
    add_tubes(view, Rack(box, board, largest_pitch), board);
}

} // namespace chimp::ui
