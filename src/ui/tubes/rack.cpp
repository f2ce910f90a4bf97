#include "tubes/rack.hpp"

namespace chimp::ui {
namespace {

// These lengths are in pitches. A pitch is the distance between the centres of stacked balls.
constexpr float glass_wall = 0.11F; ///< The gap beside and below the balls.
constexpr float glass_lip = 0.2F;   ///< The height of the glass above a full stack.
constexpr float headroom = 1.1F;    ///< The space above a tube for a lifted ball.
constexpr float footroom = 0.14F;
constexpr float numbered_footroom = 0.72F;
constexpr float rack_margin = 0.2F;
constexpr float narrowest_slot = 1.52F;
constexpr float widest_slot = 1.9F;

constexpr int most_rows = 3;

constexpr float glass_height(int capacity) {
    return glass_wall + static_cast<float>(capacity) + glass_lip;
}

constexpr float slot_height(int capacity, bool is_numbered) {
    return (is_numbered ? numbered_footroom : footroom) + glass_height(capacity) + headroom;
}

constexpr int divided_up(int tubes, int parts) {
    return (tubes + parts - 1) / parts;
}

float pitch_for(Rect area, const sort::TubeBoard& board, int columns, float slot_pitches) {
    const float down = static_cast<float>(divided_up(board.tube_count(), columns)) * slot_pitches;
    return std::min(area.width / (static_cast<float>(columns) * narrowest_slot + 2 * rack_margin),
                    area.height / (down + 2 * rack_margin));
}

} // namespace

int Rack::min_tubes_per_row(const sort::TubeBoard& board) {
    return divided_up(board.tube_count(), most_rows);
}

Rack::Rack(Rect area, const sort::TubeBoard& board, float largest_pitch, bool is_numbered,
           std::optional<int> per_row)
    : capacity_(board.capacity()) {
    const float slot_pitches = slot_height(capacity_, is_numbered);
    for (int tried = 1; tried <= most_rows; ++tried) {
        // Fewer rows are easier to read, so another is added only if the balls grow by over 5%.
        const int columns = per_row.value_or(divided_up(board.tube_count(), tried));
        const float pitch =
            std::clamp(pitch_for(area, board, columns, slot_pitches), 1.0F, largest_pitch);
        if (pitch > 1.05F * pitch_) {
            per_row_ = columns;
            pitch_ = pitch;
        }
    }

    const int columns = per_row_;
    const int rows = divided_up(board.tube_count(), columns);
    const float margin = rack_margin * pitch_;
    const Size slot{std::clamp((area.width - 2 * margin) / static_cast<float>(columns),
                               narrowest_slot * pitch_, widest_slot * pitch_),
                    slot_pitches * pitch_};
    const Rect all = centred(area.centre(), {slot.width * static_cast<float>(columns),
                                             slot.height * static_cast<float>(rows)});
    tray_ = all.inset(-margin);
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        const int in_row = std::min(columns, board.tube_count() - tube / columns * columns);
        Rect box = grid_box(all, columns, rows, 0, tube);
        box.x += slot.width * static_cast<float>(columns - in_row) / 2;
        slots_.push_back(box);
    }
}

Rect Rack::glass(int tube) const {
    const Rect slot = slots_[tube];
    const float width = (1 + 2 * glass_wall) * pitch_;
    return {slot.centre().x - width / 2, slot.y + headroom * pitch_, width,
            glass_height(capacity_) * pitch_};
}

Rect Rack::foot(int tube) const {
    const Rect slot = slots_[tube];
    const float top = glass(tube).bottom();
    return {slot.x, top, slot.width, slot.bottom() - top};
}

Point Rack::ball_centre(int tube, int height) const {
    const Rect box = glass(tube);
    return {box.centre().x,
            box.bottom() - (glass_wall + 0.5F + static_cast<float>(height)) * pitch_};
}

Point Rack::mouth(int tube) const {
    const Rect box = glass(tube);
    return {box.centre().x, box.y - 0.56F * pitch_};
}

std::optional<int> Rack::tube_at(Point point) const {
    const auto found = std::ranges::find_if(slots_, [=](Rect box) { return box.contains(point); });
    return found == slots_.end() ? std::nullopt
                                 : std::optional(static_cast<int>(found - slots_.begin()));
}

} // namespace chimp::ui
