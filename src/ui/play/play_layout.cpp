#include "play/play_layout.hpp"

#include "kit/layout.hpp"

namespace chimp::ui {
namespace {

/// This much is kept free at the bottom of the window, so that a notice covers nothing.
float notice_room(const Environment& env) {
    return 32 * env.scale() + 24 * env.text_scale();
}

template <std::size_t Count>
std::array<Rect, Count> boxes(Rect area, int columns, float gap) {
    std::array<Rect, Count> all;
    const int rows = static_cast<int>(Count) / columns;
    for (std::size_t i = 0; i < Count; ++i) {
        all[i] = grid_box(area, columns, rows, gap, static_cast<int>(i));
    }
    return all;
}

void fill_column(PlayLayout& layout, Rect column, const Environment& env) {
    const float scale = env.scale();
    layout.counters = boxes<3>(cut_top(column, 90 * scale, 20 * scale), 3, 12 * scale);
    layout.buttons = boxes<4>(cut_bottom(column, 130 * scale, 34 * scale), 2, 12 * scale);
    layout.bubble = cut_top(column, text_room(env, 108, column.height / 2), 20 * scale);
    layout.chimp = centred(column.centre(), {column.height, column.height});
    layout.bubble_tail = {column.centre().x, layout.bubble.bottom() + 17 * scale};
}

PlayLayout wide_layout(const Environment& env, const FitBoard& size_within) {
    const Size window = env.size;
    const float scale = env.scale();
    const float margin = 24 * scale;
    const float column_width = text_room(env, 330, 0.36F * window.width);
    const float top = (header_height + 16) * scale;
    const Size room{window.width - column_width - 3 * margin - 8 * scale,
                    window.height - top - notice_room(env)};
    const Size board = size_within(room);
    const float breadth = std::max(board.width, std::min(room.width, 620 * scale));
    const float gap = std::min(66 * scale, margin + 8 * scale + (room.width - breadth) / 3);
    const float left = (window.width - breadth - gap - column_width) / 2;
    const float middle = top + room.height / 2;

    PlayLayout layout{.header_width = env.size.width};
    layout.board = centred({left + breadth / 2, middle}, board);
    const float column_height = std::min(room.height, 640 * scale);
    const Rect column =
        centred({left + breadth + gap + column_width / 2, middle}, {column_width, column_height});
    fill_column(layout, column, env);
    return layout;
}

/// The heights of what lies above and below the board in a tall window, at a scale of 1.
struct TallRows {
    float counters = 0;
    float chimp = 0;
    float bubble = 0;
    float button = 0;
    float gap = 0;
};

constexpr TallRows roomy_rows{.counters = 86, .chimp = 180, .bubble = 100, .button = 60, .gap = 24};
constexpr TallRows small_rows{.counters = 72, .chimp = 130, .bubble = 116, .button = 50, .gap = 14};

void fill_speech_row(PlayLayout& layout, Rect row, float chimp_side, float bubble_height,
                     float scale) {
    cut_left(row, 0.1F * chimp_side);
    Rect chimp = cut_left(row, chimp_side, 14 * scale);
    layout.chimp = cut_bottom(chimp, chimp_side);
    cut_top(row, (row.height - bubble_height) / 4);
    layout.bubble = cut_top(row, bubble_height);
    layout.bubble_tail = {row.x - 17 * scale, layout.bubble.centre().y};
}

PlayLayout tall_layout(const Environment& env, const FitBoard& size_within) {
    const float scale = env.scale();
    const bool is_small = env.size.height < 1000 * scale;
    const TallRows rows = is_small ? small_rows : roomy_rows;
    const float gap = rows.gap * scale;
    const float top = (header_height + 16) * scale;
    const float board_width = env.size.width - 2 * std::min(side_margin(env), 24 * scale);
    const float width = std::min(board_width, 720 * env.text_scale());
    Rect area{(env.size.width - width) / 2, top, width, env.size.height - top - notice_room(env)};

    const float buttons = rows.button * scale;
    const float bubble = text_room(env, rows.bubble, 0.22F * area.height);
    const float speech = std::max(rows.chimp * scale, bubble);
    const float free_height = area.height - rows.counters * scale - speech - buttons - 3 * gap;
    const Size board = size_within({board_width, free_height});
    const float spare = (free_height - board.height) / 4;

    PlayLayout layout{.header_width = env.size.width};
    cut_top(area, spare / 2);
    layout.counters = boxes<3>(cut_top(area, rows.counters * scale, gap + spare), 3, 12 * scale);
    layout.board = centred(cut_top(area, board.height, gap + spare).centre(), board);
    fill_speech_row(layout, cut_top(area, speech, gap), rows.chimp * scale, bubble, scale);
    layout.buttons = boxes<4>(cut_top(area, buttons), 4, 10 * scale);
    return layout;
}

/// The board of a narrow window is as large as the least room for the rest allows. Whatever height
/// it leaves goes first to the chimp, and then to the gaps.
PlayLayout compact_layout(const Environment& env, const FitBoard& size_within) {
    const float scale = env.scale();
    const float gap = 6 * scale;
    auto [header_width, column, beside] = workspace(env, header_height);
    PlayLayout layout{.header_width = header_width};
    layout.counters = boxes<3>(cut_top(column, 54 * scale, gap), 3, gap);
    layout.buttons = boxes<4>(cut_bottom(column, buttons_length(env, 2, gap), gap), 2, gap);
    if (env.is_low()) {
        layout.board =
            centred(beside.centre(), size_within({beside.width - gap, beside.height - 2 * gap}));
    } else {
        const float least_speech = text_room(env, 100, 0.28F * column.height);
        const Size board = size_within({column.width, column.height - least_speech - 3 * gap});
        const float speech = std::clamp(column.height - board.height - 6 * gap, least_speech,
                                        std::max(least_speech, 150 * scale));
        layout.board = centred(cut_top(column, column.height - speech).centre(), board);
    }
    const float chimp_side = std::min(column.height - gap, 0.27F * column.width);
    column =
        centred(column.centre(), {column.width, std::min(column.height, 150 * env.text_scale())});
    cut_bottom(column, gap / 2);
    fill_speech_row(layout, column, chimp_side, std::min(column.height, 120 * env.text_scale()),
                    scale);
    return layout;
}

} // namespace

PlayLayout play_layout(const Environment& env, const FitBoard& size_within) {
    if (env.is_compact()) {
        return compact_layout(env, size_within);
    }
    return env.is_tall() ? tall_layout(env, size_within) : wide_layout(env, size_within);
}

} // namespace chimp::ui
