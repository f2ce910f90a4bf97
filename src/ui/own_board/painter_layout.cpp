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
        layout.status = cut_bottom(area, 72 * scale, gap);
        layout.palette = cut_bottom(area, 144 * scale, gap);
    } else {
        Rect side = cut_right(area, 336 * scale, 12 * scale);
        side = centred(side.centre(), {side.width, std::min(side.height, 640 * scale)});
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
