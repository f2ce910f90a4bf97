#include "menus/calendar_layout.hpp"

#include "kit/layout.hpp"

namespace chimp::ui {
namespace {

/// The month's card has room for six weeks of full-sized buttons.
CalendarLayout compact_calendar(const Environment& env) {
    const float scale = env.scale();
    const float gap = 6 * scale;
    auto [header_width, column, beside] = workspace(env, compact_header_height, 340);
    CalendarLayout layout{.header_width = header_width, .month = beside};
    if (env.is_low()) {
        layout.month_name = cut_top(column, 64 * scale, gap);
    } else {
        column = menu_area(env, {640, 820});
        layout.month = cut_top(column, std::max(432 * scale, 0.62F * column.height), gap);
    }
    layout.day = cut_bottom(column, std::max(170 * scale, 0.66F * column.height), gap);
    layout.streak = column;
    return layout;
}

} // namespace

CalendarLayout calendar_layout(const Environment& env) {
    if (env.is_compact()) {
        return compact_calendar(env);
    }
    const float scale = env.scale();
    const float gap = 24 * scale;
    const bool tall = env.is_tall();
    Rect area = menu_area(env, tall ? Size{640, 900} : Size{1040, 620});
    Rect side = tall ? cut_bottom(area, 310 * scale, gap)
                     : cut_right(area, text_room(env, 340, 0.36F * area.width), gap);
    CalendarLayout layout{.header_width = env.size.width, .month = area};
    layout.streak = cut_top(side, 92 * scale, 16 * scale);
    layout.day = cut_bottom(side, 202 * scale);
    if (!tall) {
        layout.chimp = fitted(cut_bottom(side, std::min(side.height, 290 * scale)), {1, 1});
    }
    return layout;
}

} // namespace chimp::ui
