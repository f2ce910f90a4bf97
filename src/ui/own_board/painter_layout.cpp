#include "own_board/painter_layout.hpp"

#include "kit/layout.hpp"

namespace chimp::ui {
namespace {

/// The status is under the rack, wherever that is.
PainterLayout compact_painter_layout(const Environment& env) {
    const float scale = env.scale();
    const float gap = 6 * scale;
    const float row = button_side * scale;
    auto [header_width, column, beside] = workspace(env, compact_header_height);
    PainterLayout layout{.header_width = header_width};
    const Rect dials = cut_top(column, row, gap);
    layout.tubes_dial = grid_box(dials, 2, 1, gap, 0);
    layout.capacity_dial = grid_box(dials, 2, 1, gap, 1);
    layout.main_buttons = cut_bottom(column, row, gap);
    layout.tools = cut_left(layout.main_buttons, buttons_length(env, 4, 4 * scale), gap);
    layout.palette = env.is_low() ? column : cut_bottom(column, 182 * scale, gap);
    layout.rack = env.is_low() ? beside : column;
    layout.status = cut_bottom(layout.rack, text_room(env, 72, layout.rack.height / 5), gap);
    return layout;
}

} // namespace

PainterLayout painter_layout(const Environment& env) {
    if (env.is_compact()) {
        return compact_painter_layout(env);
    }
    const float scale = env.scale();
    const float gap = 8 * scale;
    const float row = 46 * scale;
    PainterLayout layout{.header_width = env.size.width};
    Rect area = menu_area(env, {1500, 1300}, 92);
    if (env.is_tall()) {
        Rect dials = cut_top(area, row, gap);
        layout.tubes_dial = grid_box(dials, 2, 1, 4 * gap, 0);
        layout.capacity_dial = grid_box(dials, 2, 1, 4 * gap, 1);
        layout.main_buttons = cut_bottom(area, 54 * scale, gap);
        layout.tools = cut_left(layout.main_buttons, 0.4F * area.width, 2 * gap);
        layout.status = cut_bottom(area, text_room(env, 80, area.height / 6), gap);
        layout.palette = cut_bottom(area, 144 * scale, gap);
    } else {
        Rect side = cut_right(area, text_room(env, 336, 0.38F * area.width), 12 * scale);
        side = centred(side.centre(), {side.width, std::min(side.height, 640 * env.text_scale())});
        layout.tubes_dial = cut_top(side, row, gap);
        layout.capacity_dial = cut_top(side, row, gap);
        layout.palette = cut_top(side, 222 * scale, gap);
        layout.tools = cut_top(side, row, gap);
        layout.main_buttons = cut_bottom(side, 54 * scale, gap);
        layout.status = side;
    }
    layout.rack = area;
    return layout;
}

} // namespace chimp::ui
