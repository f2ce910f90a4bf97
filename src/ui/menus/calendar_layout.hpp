#pragma once

#include "kit/environment.hpp"

namespace chimp::ui {

struct CalendarLayout {
    float header_width = 0;
    Rect month;
    std::optional<Rect> month_name; ///< This is set if the month's card has no room for its name.
    Rect streak;
    Rect day;
    std::optional<Rect> chimp;
};

CalendarLayout calendar_layout(const Environment& env);

} // namespace chimp::ui
