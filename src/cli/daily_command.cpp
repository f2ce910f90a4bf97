#include "commands.hpp"
#include "deal_options.hpp"
#include "dealt.hpp"

namespace chimp::cli {
namespace {

Status show_daily(const Arguments& arguments, Console& console) {
    const deal::Date date = date_of(arguments);
    const deal::Deal dealt = deal::daily(date).value();
    std::string note(deal::weekday_name(date));
    note.append(" ").append(deal::date_text(date)).append(", ").append(name(dealt.difficulty));
    show_dealt(console, level_of(dealt, "daily"), note);
    return Status::fine;
}

} // namespace

Command daily_command() {
    return {"daily",
            "Show the day's level, the same for everyone",
            {date_option()},
            {"chimp daily", "chimp daily --date 2027-03-14 --json | chimp solve -"},
            show_daily};
}

} // namespace chimp::cli
