#include "chimp/deal/date.hpp"

#include <algorithm>
#include <array>

namespace chimp::deal {
namespace {

constexpr std::string_view date_form = "0000-00-00";

bool fits_form(char given, char form) {
    return form == '0' ? given >= '0' && given <= '9' : given == form;
}

int parse_digits(std::string_view digits) {
    int number = 0;
    for (const char digit : digits) {
        number = number * 10 + (digit - '0');
    }
    return number;
}

} // namespace

std::optional<Date> parse_date(std::string_view text) {
    if (!std::ranges::equal(text, date_form, fits_form)) {
        return std::nullopt;
    }
    const Date date = make_date(parse_digits(text.substr(0, 4)), parse_digits(text.substr(5, 2)),
                                parse_digits(text.substr(8, 2)));
    return date.ok() ? std::optional(date) : std::nullopt;
}

std::string date_text(Date date) {
    constexpr std::size_t length = 8;
    std::string digits = std::string(length, '0') + std::to_string(seed_of(date));
    digits.erase(0, digits.size() - length);
    return digits.substr(0, 4) + '-' + digits.substr(4, 2) + '-' + digits.substr(6, 2);
}

std::string_view weekday_name(Date date) {
    constexpr std::array<std::string_view, days_in_week> names{
        "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
    return names[static_cast<std::size_t>(day_of_week(date))];
}

} // namespace chimp::deal
