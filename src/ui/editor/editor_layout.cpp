#include "editor/editor_layout.hpp"

#include "kit/layout.hpp"
#include "kit/parts.hpp"

namespace chimp::ui {
namespace {

/// The level's name goes under the commands if they leave too little room beside them.
void fill_header(EditorLayout& layout, const Environment& env) {
    const float scale = env.scale();
    layout.title = header_row(env, env.size.width);
    layout.commands = cut_right(layout.title, (editor_command_count * 58 - 6) * scale, 12 * scale);
    layout.title_size = 32 * scale;
    if (layout.title.width < 150 * scale) {
        const float margin = side_margin(env);
        layout.title = {margin, layout.commands.bottom() + 2 * scale, env.size.width - 2 * margin,
                        28 * scale};
        layout.title_size = 22 * scale;
    }
}

/// The box has five equal rows, of which the tools take three.
void fill_buttons(EditorLayout& layout, Rect box, float gap) {
    const float row = (box.height - 4 * gap) / 5;
    layout.wins = cut_top(box, row, gap);
    layout.answer = cut_top(box, row, gap);
    layout.tools = box;
}

void fill_side_column(EditorLayout& layout, Rect column, float scale) {
    const float gap = 8 * scale;
    layout.play_and_save = cut_bottom(column, 56 * scale, 12 * scale);
    fill_buttons(layout, cut_bottom(column, 5 * 44 * scale + 4 * gap, 12 * scale), gap);
    layout.analysis = column;
}

void fill_bottom_panel(EditorLayout& layout, Rect panel, float scale) {
    const float gap = 6 * scale;
    Rect buttons = cut_right(panel, 0.54F * panel.width, 8 * scale);
    layout.play_and_save = cut_bottom(buttons, (buttons.height - 5 * gap) / 6, gap);
    fill_buttons(layout, buttons, gap);
    layout.analysis = panel;
}

void fill_compact_header(EditorLayout& layout, const Environment& env) {
    const float scale = env.scale();
    layout.play_and_save = header_row(env, layout.header_width);
    layout.undo_and_redo =
        cut_left(layout.play_and_save, buttons_length(env, 2, 4 * scale), 8 * scale);
    layout.title = header_line(env, layout.header_width);
    layout.verdict = cut_right(layout.title, 0.45F * layout.title.width, 8 * scale);
    layout.title_size = 22 * scale;
}

/// Each tab's controls have a panel that is four buttons high.
EditorLayout compact_editor_layout(const Environment& env) {
    const float gap = 4 * env.scale();
    auto [header_width, column, beside] = workspace(env, header_height);
    EditorLayout layout{.header_width = header_width};
    fill_compact_header(layout, env);
    const float row = button_side * env.scale();
    const float height =
        env.is_low() ? column.height - row - 1.5F * gap : buttons_length(env, 4, gap);
    const Rect panel = cut_bottom(column, height, 1.5F * gap);
    layout.tabs = cut_bottom(column, row, gap);
    layout.board = env.is_low() ? beside : column;
    layout.shape = layout.palette = layout.analysis = panel;
    const auto rows = [&](int count) {
        return centred(panel.centre(), {panel.width, buttons_length(env, count, 4 * gap)});
    };
    layout.commands = layout.tools = rows(3);
    layout.wins = grid_box(rows(2), 1, 2, 2 * gap, 0);
    layout.answer = grid_box(rows(2), 1, 2, 2 * gap, 1);
    return layout;
}

} // namespace

EditorLayout editor_layout(const Environment& env) {
    if (env.is_compact()) {
        return compact_editor_layout(env);
    }
    const float scale = env.scale();
    const bool tall = env.is_tall();
    EditorLayout layout{.header_width = env.size.width};
    fill_header(layout, env);
    Rect area = menu_area(env, tall ? Size{860, 1500} : Size{1224, 900},
                          std::max(header_height, layout.title.bottom() / scale + 4));
    const bool is_cramped = tall && area.width < 700 * scale;
    const float gap = (is_cramped ? 8.0F : 12.0F) * scale;
    if (tall) {
        const float height = std::clamp(0.3F * area.height, 286 * scale, 360 * scale);
        fill_bottom_panel(layout, cut_bottom(area, height, gap), scale);
    } else {
        const float usual = std::clamp(0.29F * area.width / scale, 310.0F, 350.0F);
        const float width = text_room(env, usual, 0.37F * area.width);
        fill_side_column(layout, cut_right(area, width, 2 * gap), scale);
    }

    const float width = std::min(area.width, 900 * scale);
    const float height = is_cramped ? 136 * scale : width / 7.2F;
    const float row = (is_cramped ? 44.0F : 48.0F) * scale;
    layout.palette = centred(cut_bottom(area, height, gap).centre(), {width, height});
    layout.shape = centred(cut_top(area, row, gap).centre(),
                           {text_room(env, std::min(width / scale, 640.0F), width), row});
    layout.board = area;
    return layout;
}

bool has_three_rows(Rect palette) {
    return palette.width < 6 * palette.height;
}

} // namespace chimp::ui
