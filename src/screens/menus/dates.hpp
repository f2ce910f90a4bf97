#pragma once

#include "chimp/deal/date.hpp"

#include <array>
#include <string>

namespace chimp::screens {

inline std::string month_name(std::chrono::month month) {
    constexpr std::array names{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
    return names.at(static_cast<unsigned>(month) - 1);
}

/// "14 March".
inline std::string day_and_month(deal::Date date) {
    return std::to_string(static_cast<unsigned>(date.day())) + " " + month_name(date.month());
}

} // namespace chimp::screens
