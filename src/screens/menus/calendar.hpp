#pragma once

#include "context.hpp"

#include "chimp/deal/date.hpp"

namespace chimp::screens {

/// What sets one game's Daily apart from the other's.
struct DailyGame {
    files::Mode mode = files::Mode::daily;
    std::string title;
    std::function<std::string(deal::Date)> describe; ///< A day's board in a word or two: "Hard".
    std::function<void(deal::Date)> play;            ///< Opens that day's board over the calendar.
};

/// A month of Dailies with the streak, and the chosen day to play or to copy the result of.
std::shared_ptr<Screen> make_calendar(Context& context, DailyGame game);

/// Puts a few lines about a solved Daily on the clipboard. They give nothing of its answer away.
void copy_daily_result(Context& context, files::Mode mode, deal::Date date);

} // namespace chimp::screens
