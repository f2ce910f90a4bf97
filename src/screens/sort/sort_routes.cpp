#include "sort/sort_routes.hpp"

#include "sort/sort_places.hpp"

#include "chimp/sort/text.hpp"

namespace chimp::screens {

Resumption sort_resumption(Context& context, const files::Place& place) {
    const bool finished = is_finished(context, place);
    const bool on_ladder = place.mode == files::Mode::sort_ladder;
    const files::Place next =
        finished && on_ladder ? rung_place(context, next_rung(context)) : place;
    return {on_ladder ? "Ball Sort " + next.key : "Ball Sort",
            [&context, next, finished, on_ladder] {
                context.open(make_sort_menu(context));
                if (next.mode == files::Mode::sort_daily) {
                    context.open(make_sort_calendar(context));
                }
                if (on_ladder || !finished) {
                    context.open(make_sort_board(context, next));
                }
            }};
}

bool open_sort_text(Context& context, const std::string& text) {
    const sort::Reading reading = sort::read_board(text);
    if (!reading.board) {
        // Commas and the dash of an empty tube tell a faulty board from any other text.
        const bool is_meant =
            text.find(",-") != std::string::npos || text.find(", -") != std::string::npos;
        if (is_meant) {
            context.notify("That is not a Ball Sort board: " + reading.error + ".");
        }
        return is_meant;
    }
    if (is_sorted(*reading.board)) {
        context.notify("That Ball Sort board is sorted already.");
        return true;
    }
    context.go_home();
    context.open(make_sort_board(context, {.mode = files::Mode::sort_free,
                                           .board = name(*reading.board),
                                           .name = "Ball Sort, pasted"}));
    return true;
}

} // namespace chimp::screens
