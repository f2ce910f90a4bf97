#include "chimp/deal/date.hpp"
#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("a date reads back as it was written") {
    for (const char* text : {"2027-03-14", "2028-02-29", "0001-01-01", "9999-12-31"}) {
        CHECK(deal::date_text(deal::parse_date(text).value()) == text);
    }
}

TEST_CASE("what is not a day of the calendar is refused") {
    for (const char* text : {"", "today", "2027-02-29", "2027-13-01", "2027-00-10", "2027-04-31",
                             "2027-3-14", "2027/03/14", "2027-03-14 ", "-027-03-14"}) {
        CAPTURE(text);
        CHECK_FALSE(deal::parse_date(text).has_value());
    }
}

TEST_CASE("the week runs from Monday to Sunday, over a new year too") {
    const deal::Date monday = deal::make_date(2026, 12, 28);
    const deal::Date sunday = deal::days_after(monday, 6);
    CHECK(deal::day_of_week(monday) == 0);
    CHECK(deal::weekday_name(monday) == "Monday");
    CHECK(deal::day_of_week(sunday) == 6);
    CHECK(deal::weekday_name(sunday) == "Sunday");
    CHECK(deal::seed_of(sunday) == 20270103);
}

} // namespace chimp::test
