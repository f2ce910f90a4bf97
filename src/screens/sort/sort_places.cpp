#include "sort/sort_places.hpp"

#include "menus/calendar.hpp"
#include "menus/dates.hpp"
#include "menus/dealing.hpp"
#include "playing/play_screen.hpp"
#include "sort/sort_table.hpp"

#include "chimp/deal/sort.hpp"
#include "chimp/play/standing.hpp"

#include <charconv>

namespace chimp::screens {
namespace {

/// With two spares a deal takes no more than a few milliseconds, so it needs no job.
files::Place with_sort_board(const Context& context, files::Place place, deal::SortOrder order) {
    const files::Series& series = context.progress.dealt(place.mode);
    const auto kept = series.find(place.key);
    const bool is_kept = kept != series.end() && sort::read_board(kept->second).board;
    place.board = is_kept ? kept->second : name(deal::deal_sort(order).value().board);
    return place;
}

std::string rung_tip(std::string_view rung) {
    if (rung == "1") {
        return "Give each colour a tube of its own. Choose a tube, then the one to pour it into.";
    }
    if (rung == "2") {
        return "Balls go onto their own colour, or into an empty tube. A run goes in one pour.";
    }
    if (rung == "3") {
        return "Any finish wins. For par, keep Fewest from rising: undo is free.";
    }
    return "";
}

Stage sort_stage(const files::Place& place, sort::Size size) {
    Stage stage{place};
    if (place.mode == files::Mode::sort_ladder) {
        stage.number = place.key;
        stage.tip = rung_tip(place.key);
        int rung = 0;
        std::from_chars(place.key.data(), place.key.data() + place.key.size(), rung);
        rung = std::clamp(rung, 0, std::numeric_limits<int>::max() - 1); // It came from a save.
        stage.next = [rung](Context& context) {
            context.replace(make_sort_board(context, rung_place(context, rung + 1)));
        };
    } else if (place.mode == files::Mode::sort_free && deal::is_dealable(size)) {
        stage.next = [size](Context& context) { context.replace(make_free_sort(context, size)); };
        stage.next_text = "Another";
    }
    return stage;
}

} // namespace

int next_rung(const Context& context) {
    const files::Series& ladder = context.progress.dealt(files::Mode::sort_ladder);
    int rung = 1;
    while (play::series_result(context.progress, ladder, std::to_string(rung))) {
        ++rung;
    }
    return rung;
}

files::Place rung_place(const Context& context, int rung) {
    return with_sort_board(
        context,
        {.mode = files::Mode::sort_ladder, .name = "Ball Sort", .key = std::to_string(rung)},
        deal::ladder_sort(rung));
}

files::Place sort_daily_place(const Context& context, deal::Date date) {
    return with_sort_board(context,
                           {.mode = files::Mode::sort_daily,
                            .name = "Ball Sort Daily, " + day_and_month(date),
                            .key = deal::date_text(date)},
                           deal::daily_sort(date));
}

std::shared_ptr<Screen> make_sort_calendar(Context& context) {
    return make_calendar(
        context,
        {.mode = files::Mode::sort_daily,
         .title = "Ball Sort Daily",
         .describe = [](deal::Date date) { return colours_text(deal::daily_sort(date).size); },
         .play =
             [&context](deal::Date date) {
                 context.open(make_sort_board(context, sort_daily_place(context, date)));
             }});
}

std::shared_ptr<Screen> make_free_sort(Context& context, sort::Size size) {
    const auto moment = static_cast<std::uint64_t>(std::abs(context.now) * 1e6);
    const deal::SortOrder order{deal::Random(context.launch.seed, moment).next(), size};
    return make_dealing(
        context, {.mode = files::Mode::sort_free, .name = "Ball Sort, " + colours_text(size)},
        [order](const std::atomic<bool>& cancelled) {
            const std::optional<deal::SortDeal> dealt = deal::deal_sort(order, &cancelled);
            return dealt ? std::optional(name(dealt->board)) : std::nullopt;
        },
        make_sort_board);
}

std::shared_ptr<Screen> make_sort_board(Context& context, const files::Place& place) {
    const std::optional<sort::Board> board = sort::read_board(place.board).board;
    if (!board) {
        return nullptr;
    }
    return std::make_shared<PlayScreen>(context, sort_stage(place, size_of(*board)),
                                        std::make_unique<SortTable>(context, *board));
}

std::string colours_text(sort::Size size) {
    return std::to_string(size.colours) + " colours";
}

} // namespace chimp::screens
