#pragma once

#include "chimp/deal/random.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace chimp::deal {

/// A day of the calendar, in no time zone. Which day is today is the caller's business.
using Date = std::chrono::year_month_day;

/// The month and the day count from 1.
constexpr Date make_date(int year, int month, int day) {
    return {std::chrono::year(year), std::chrono::month(static_cast<unsigned>(month)),
            std::chrono::day(static_cast<unsigned>(day))};
}

/// Reads YYYY-MM-DD. Nothing for any other form, or for a day that the calendar lacks.
std::optional<Date> parse_date(std::string_view text);

/// As YYYY-MM-DD.
std::string date_text(Date date);

/// Earlier, if `days` is negative.
constexpr Date days_after(Date date, int days) {
    return std::chrono::sys_days(date) + std::chrono::days(days);
}

inline constexpr int days_in_week = 7;

/// 0 for Monday, up to 6 for Sunday.
constexpr int day_of_week(Date date) {
    return static_cast<int>(std::chrono::weekday(std::chrono::sys_days(date)).iso_encoding()) - 1;
}

/// "Monday".
std::string_view weekday_name(Date date);

/// The date's digits as a number: 20270314.
constexpr Seed seed_of(Date date) {
    const auto year = static_cast<Seed>(static_cast<int>(date.year()));
    return (year * 100 + static_cast<unsigned>(date.month())) * 100 +
           static_cast<unsigned>(date.day());
}

} // namespace chimp::deal
