#include "editor/editor_layout.hpp"

#include "kit/layout.hpp"
#include "kit/parts.hpp"

namespace chimp::ui {

EditorLayout editor_layout(const Environment& env) {
    const float scale = env.scale();
    const float gap = 12 * scale;
    const float row = 48 * scale;
    const bool tall = env.is_tall();
    Rect area = menu_area(env, tall ? Size{860, 1500} : Size{1224, 900});

    EditorLayout layout;
    layout.title = header_row(env);
    layout.commands = cut_right(layout.title, (editor_command_count * 58 - 6) * scale, gap);

    const float side_width = std::clamp(0.29F * area.width, 310 * scale, 350 * scale);
    Rect side = tall ? cut_bottom(area, 360 * scale, gap) : cut_right(area, side_width, 2 * gap);
    layout.play_and_save = cut_bottom(side, 56 * scale, gap);
    const float small_row = 44 * scale;
    const float small_gap = 8 * scale;
    Rect buttons = tall ? cut_right(side, side.width * 0.52F, gap)
                        : cut_bottom(side, 5 * small_row + 4 * small_gap, gap);
    const float button_row = (buttons.height - 4 * small_gap) / 5;
    layout.analysis = side;
    layout.wins = cut_top(buttons, button_row, small_gap);
    layout.answer = cut_top(buttons, button_row, small_gap);
    layout.tools = buttons;

    const float width = std::min(area.width, 900 * scale);
    const float height = width / 7.2F;
    layout.palette = centred(cut_bottom(area, height, gap).centre(), {width, height});
    layout.shape = centred(cut_top(area, row, gap).centre(), {std::min(width, 640 * scale), row});
    layout.board = area;
    return layout;
}

} // namespace chimp::ui
