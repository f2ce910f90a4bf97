#include "chimp/trace/trace.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <sstream>

namespace chimp::test {

TEST_CASE("a trace line gives the facts of play, the board and the buttons") {
    ui::View view{.screen = "play"};
    view.play = {.level = "Round the corner", .moves = {"a1+c1"}, .par = 2};
    view.board = {.grid = {{190, 122.5F}, 98}, .balls = Position({born({2, 0}, Colour::green)})};
    view.add(ui::Button{.name = "undo", .box = {900, 610, 80, 40}, .enabled = false});
    std::ostringstream out;
    trace::Trace(out).record(view, 0);

    CHECK_THAT(out.str(), mentions(R"({"screen":"play","level":"Round the corner",)"
                                   R"("moves":["a1+c1"],"par":2,"fewest":null,)"
                                   R"("dead_end":false,"won":false,)"));
    CHECK_THAT(out.str(), mentions(R"("board":{"x":190,"y":122.5,"cell":98})"));
    CHECK_THAT(out.str(), mentions(R"("balls":[{"cell":"c1","colour":"green","home":"c1"}])"));
    CHECK_THAT(out.str(), mentions(R"("buttons":{"undo":[940,630]},"disabled":["undo"])"));
}

TEST_CASE("the trace speaks only when what it says has changed") {
    std::ostringstream out;
    chimp::trace::Trace trace(out);
    ui::View view{.screen = "title"};
    trace.record(view, 0);
    view.add(ui::Chimp{.blinking = true});
    trace.record(view, 1);
    CHECK(std::ranges::count(out.str(), '\n') == 1);

    view.focus = "continue";
    trace.record(view, 2);
    CHECK(std::ranges::count(out.str(), '\n') == 2);
}

TEST_CASE("any text is safe in the trace") {
    std::ostringstream out;
    trace::Trace(out).record({.notice = "\x1b[2J\n\xff"}, 0);
    CHECK_THAT(out.str(), mentions(R"("notice":"\u001b[2J\n\ufffd")"));
}

} // namespace chimp::test
