#include "own_board/painter_layout.hpp"

#include "kit/layout.hpp"

namespace chimp::ui {

PainterLayout painter_layout(const Environment& env) {
    const float scale = env.scale();
    const float gap = 8 * scale;
    const float row = 46 * scale;
    PainterLayout layout;
    Rect area = menu_area(env, {1500, 1300}, 92);
    if (env.is_tall()) {
        Rect dials = cut_top(area, row, gap);
        layout.tubes_dial = grid_box(dials, 2, 1, 4 * gap, 0);
        layout.capacity_dial = grid_box(dials, 2, 1, 4 * gap, 1);
        layout.main_buttons = cut_bottom(area, 54 * scale, gap);
        layout.tools = cut_left(layout.main_buttons, 0.4F * area.width, 2 * gap);
        layout.status = cut_bottom(area, text_room(env, 80, area.height / 6), gap);
        layout.palette = cut_bottom(area, (env.is_narrow() ? 224.0F : 144.0F) * scale, gap);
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
