#include "deal_options.hpp"

#include "chimp/files/text.hpp"
#include "chimp/files/today.hpp"

namespace chimp::cli {

Option seed_option() {
    return {"--seed", "N", "Any whole number; it deals the same board on every machine", true};
}

Option count_option() {
    return {"--count", "N", "Deal this many, from the seeds N, N+1, ... (default 1)"};
}

Option date_option() {
    return {"--date", "YYYY-MM-DD", "The day (default today)"};
}

Seeds seeds_of(const Arguments& arguments, Seeds unless_given) {
    constexpr std::uint64_t most = 100'000'000;
    return {arguments.number("--seed").value_or(unless_given.first),
            static_cast<std::size_t>(
                arguments.number("--count", 1, most).value_or(unless_given.count))};
}

deal::Date date_of(const Arguments& arguments) {
    const std::optional<std::string> written = arguments.text("--date");
    if (!written) {
        return files::today();
    }
    if (const std::optional<deal::Date> date = deal::parse_date(*written)) {
        return *date;
    }
    throw WrongCall("--date takes a day of the calendar, such as 2027-03-14, not " +
                    files::in_quotes(*written));
}

} // namespace chimp::cli
