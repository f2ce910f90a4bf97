#include "chimp/deal/sort.hpp"
#include "commands.hpp"
#include "layout.hpp"

namespace chimp::cli {
namespace {

/// The board's seed or date is passed twice: as text in `note`, and as JSON in `origin`.
Status deal_tubes(Console& console, deal::SortRequest order, const std::string& note, Json origin) {
    const std::optional<deal::SortDeal> dealt = deal::deal_sort(order);
    if (!dealt) {
        console.print_error(fmt::format("{}: no shuffle could be sorted: try another seed", note));
        return Status::bad_input;
    }
    print_heading(console, name(dealt->board), note);
    print_tubes(console, dealt->board);
    print_fact(console, "par", dealt->par);
    origin["board"] = name(dealt->board);
    origin["par"] = dealt->par;
    console.print_json(origin);
    return Status::ok;
}

} // namespace

Status sort_deal_command(const Arguments& arguments, Console& console) {
    Status worst = Status::ok;
    for (std::size_t done = 0; done < arguments.seeds.count; ++done) {
        console.progress(done, arguments.seeds.count);
        const deal::Seed seed = arguments.seeds.first + done;
        worst = std::max(worst, deal_tubes(console, {seed, arguments.size},
                                           fmt::format("seed {}", seed), {{"seed", seed}}));
    }
    return worst;
}

Status sort_daily_command(const Arguments& arguments, Console& console) {
    const std::string day = deal::date_text(arguments.date);
    return deal_tubes(console, deal::daily_sort(arguments.date),
                      fmt::format("{} {}", deal::weekday_name(arguments.date), day),
                      {{"date", day}});
}

} // namespace chimp::cli
