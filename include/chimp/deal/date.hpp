#pragma once

#include "chimp/deal/random.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace chimp::deal {

/// A calendar day with no time zone. This module never reads the clock to find today's date.
using Date = std::chrono::year_month_day;

/// The month and the day count from 1.
constexpr Date make_date(int year, int month, int day) {
    return {std::chrono::year(year), std::chrono::month(static_cast<unsigned>(month)),
            std::chrono::day(static_cast<unsigned>(day))};
}

/// Parses YYYY-MM-DD. Returns nothing for any other form, or for a day that does not exist.
std::optional<Date> parse_date(std::string_view text);

/// Formats the date as YYYY-MM-DD.
std::string date_text(Date date);

/// A negative `days` gives an earlier date.
constexpr Date days_after(Date date, int days) {
    return std::chrono::sys_days(date) + std::chrono::days(days);
}

inline constexpr int days_in_week = 7;

/// Returns 0 for Monday, up to 6 for Sunday.
constexpr int day_of_week(Date date) {
    return static_cast<int>(std::chrono::weekday(std::chrono::sys_days(date)).iso_encoding()) - 1;
}

/// Returns the English name of the day, such as "Monday".
std::string_view weekday_name(Date date);

/// Returns the date's digits as one number, such as 20270314.
constexpr Seed seed_of(Date date) {
    const auto year = static_cast<Seed>(static_cast<int>(date.year()));
    return (year * 100 + static_cast<unsigned>(date.month())) * 100 +
           static_cast<unsigned>(date.day());
}

} // namespace chimp::deal
