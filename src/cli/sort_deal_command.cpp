#include "chimp/deal/sort.hpp"
#include "deal_options.hpp"
#include "layout.hpp"
#include "sort_commands.hpp"

namespace chimp::cli {
namespace {

/// `origin` says where the board came from, and `note` says the same to people.
Status deal_tubes(Console& console, deal::SortOrder order, const std::string& note, Record origin) {
    const std::optional<deal::SortDeal> dealt = deal::deal_sort(order);
    if (!dealt) {
        console.complain(note + ": no shuffle could be sorted: try another seed");
        return Status::bad_input;
    }
    say_heading(console, name(dealt->board), note);
    say_tubes(console, dealt->board);
    say_fact(console, "par", std::to_string(dealt->par));
    console.emit(origin.add("board", name(dealt->board)).add("par", dealt->par));
    return Status::fine;
}

Status deal_seeds_of_tubes(const Arguments& arguments, Console& console) {
    const sort::Size size = sort_size_of(arguments);
    const Seeds seeds = seeds_of(arguments);
    Status worst = Status::fine;
    for (std::size_t done = 0; done < seeds.count; ++done) {
        console.progress(done, seeds.count);
        const deal::Seed seed = seeds.first + done;
        worst = std::max(worst, deal_tubes(console, {seed, size}, "seed " + std::to_string(seed),
                                           Record().add("seed", seed)));
    }
    return worst;
}

Status deal_daily_tubes(const Arguments& arguments, Console& console) {
    const deal::Date date = date_of(arguments);
    const std::string day = deal::date_text(date);
    return deal_tubes(console, deal::daily_sort(date),
                      std::string(deal::weekday_name(date)) + ' ' + day, Record().add("date", day));
}

} // namespace

Command sort_deal_command() {
    return {
        "deal",
        "Deal sortable boards, with their par",
        with_size_options({seed_option(), count_option()}),
        {"chimp sort deal --seed 1", "chimp sort deal --seed 7 --colours 12 --count 100 --json"},
        deal_seeds_of_tubes};
}

Command sort_daily_command() {
    return {"daily",
            "Show the day's board, the same for everyone",
            {date_option()},
            {"chimp sort daily", "chimp sort daily --date 2027-03-14"},
            deal_daily_tubes};
}

} // namespace chimp::cli
