#include "visit.hpp"

#include "support/catch.hpp"

namespace chimp::test {
namespace {

long symbols_of(Visit& visit, ui::Icon icon) {
    return std::ranges::count(visit.view().all<ui::Symbol>(), icon, &ui::Symbol::icon);
}

void mark_dealt_win(const Visit& visit, files::Bookmark place, const files::Result& win) {
    place.board = place.mode + place.key;
    visit.mark_bookmark(place);
    visit.mark_won(place.board, win);
}

} // namespace

TEST_CASE("the progress page has a tick or a banana for each win, in every mode", "[threads]") {
    const files::Result at_par{1, 1, false};
    const files::Result over_par{2, 1, false};
    Visit visit(3);
    visit.mark_won(easy_code(1), at_par);
    visit.mark_won(easy_code(2), {1, 1, true});
    for (const char* const day : {"2026-12-31", "2026-12-30", "2026-12-04", "2026-12-03"}) {
        mark_dealt_win(visit, {.mode = "daily", .key = day}, at_par);
    }
    mark_dealt_win(visit, {.mode = "sort-daily", .key = "2026-12-20"}, over_par);
    mark_dealt_win(visit, {.mode = "sort-ladder", .key = "1"}, over_par);
    mark_dealt_win(visit, {.mode = "endless", .key = "1", .difficulty = "hard"}, at_par);
    visit.start();
    visit.click("progress");

    // The Daily of 3 December is older than the four weeks that are shown.
    CHECK(symbols_of(visit, ui::Icon::banana) == 5);
    CHECK(symbols_of(visit, ui::Icon::tick) == 3);
    CHECK_THAT(visit.words(), mentions("2\n4 solved, best streak 2\nDaily\n") &&
                                  mentions("1 solved\nEndless, hard\n"));
    CHECK(visit.view().all<ui::Trophy>().empty());

    visit.quit();
    visit.mark_won(easy_code(3), over_par);
    visit.start();
    visit.send(ui::Resized{{360, 640}, false});
    visit.click("progress");
    CHECK(visit.view().all<ui::Trophy>().size() == 1);
    CHECK(symbols_of(visit, ui::Icon::banana) == 1);
    visit.click("next_page");
    CHECK(symbols_of(visit, ui::Icon::banana) == 4);
}

TEST_CASE("the progress page shows the latest boards of a long series", "[threads]") {
    Visit visit(1);
    for (int number = 1; number <= 20; ++number) {
        mark_dealt_win(visit, {.mode = "sort-ladder", .key = std::to_string(number)},
                       {number <= 3 ? 2 : 1, 1, false});
    }
    visit.start();
    visit.click("progress");
    CHECK(symbols_of(visit, ui::Icon::banana) == 17);
    CHECK(symbols_of(visit, ui::Icon::tick) == 0);
    CHECK_THAT(visit.words(), mentions("20 solved"));
}

} // namespace chimp::test
