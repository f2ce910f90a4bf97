#include "play/play_layout.hpp"

#include "kit/layout.hpp"

namespace chimp::ui {
namespace {

/// This much is kept free at the bottom of the window, so that a notice covers nothing.
constexpr float notice_height = 56;

template <std::size_t Count>
std::array<Rect, Count> boxes(Rect area, int columns, float gap) {
    std::array<Rect, Count> all;
    const int rows = static_cast<int>(Count) / columns;
    for (std::size_t i = 0; i < Count; ++i) {
        all[i] = grid_box(area, columns, rows, gap, static_cast<int>(i));
    }
    return all;
}

void fill_column(PlayLayout& layout, Rect column, float scale) {
    const float counters = 90 * scale;
    const float buttons = 130 * scale;
    const float bubble = 108 * scale;
    layout.counters = boxes<3>({column.x, column.y, column.width, counters}, 3, 12 * scale);
    layout.buttons =
        boxes<4>({column.x, column.bottom() - buttons, column.width, buttons}, 2, 12 * scale);
    layout.bubble = {column.x, column.y + counters + 20 * scale, column.width, bubble};
    const float top = layout.bubble.bottom() + 20 * scale;
    const float side = layout.buttons[0].y - 34 * scale - top;
    layout.chimp = {column.centre().x - side / 2, top, side, side};
    layout.bubble_tail = {column.centre().x, layout.bubble.bottom() + 17 * scale};
}

PlayLayout wide_layout(Size window, float scale, const FitBoard& size_within) {
    const float margin = 24 * scale;
    const float column_width = 330 * scale;
    const float top = (header_height + 16) * scale;
    const Size room{window.width - column_width - 3 * margin - 8 * scale,
                    window.height - top - notice_height * scale};
    const Size board = size_within(room);
    const float breadth = std::max(board.width, std::min(room.width, 620 * scale));
    const float gap = std::min(66 * scale, margin + 8 * scale + (room.width - breadth) / 3);
    const float left = (window.width - breadth - gap - column_width) / 2;
    const float middle = top + room.height / 2;

    PlayLayout layout;
    layout.board = centred({left + breadth / 2, middle}, board);
    const float column_height = std::min(room.height, 640 * scale);
    const Rect column =
        centred({left + breadth + gap + column_width / 2, middle}, {column_width, column_height});
    fill_column(layout, column, scale);
    return layout;
}

PlayLayout tall_layout(Size window, float scale, const FitBoard& size_within) {
    const float margin = 24 * scale;
    const float width = std::min(window.width - 2 * margin, 720 * scale);
    const float left = (window.width - width) / 2;
    const float side = 180 * scale;
    const float above = 104 * scale;
    const float below = 24 * scale + side + (98 + notice_height) * scale;
    const float free_height = window.height - header_height * scale - above - below - margin;
    const Size board = size_within({window.width - 2 * margin, free_height});
    const float spare = (free_height - board.height) / 4;
    const float top = (header_height + 16) * scale + spare / 2;

    PlayLayout layout;
    layout.counters = boxes<3>({left, top, width, 86 * scale}, 3, 12 * scale);
    layout.board = {(window.width - board.width) / 2, top + above + spare, board.width,
                    board.height};
    layout.chimp = {left + 24 * scale, layout.board.bottom() + 24 * scale + spare, side, side};
    const float bubble_left = layout.chimp.right() + 14 * scale;
    layout.bubble = {bubble_left, layout.chimp.y + 20 * scale, left + width - bubble_left,
                     100 * scale};
    layout.bubble_tail = {bubble_left - 17 * scale, layout.bubble.centre().y};
    layout.buttons =
        boxes<4>({left, layout.chimp.bottom() + 28 * scale, width, 60 * scale}, 4, 10 * scale);
    return layout;
}

} // namespace

PlayLayout play_layout(const Environment& env, const FitBoard& size_within) {
    return env.is_tall() ? tall_layout(env.size, env.scale(), size_within)
                         : wide_layout(env.size, env.scale(), size_within);
}

} // namespace chimp::ui
