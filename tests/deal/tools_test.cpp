#include "chimp/deal/tools.hpp"
#include "chimp/solve/study.hpp"
#include "deal/par.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace chimp::test {
namespace {

using deal::Refusal;
using Tool = std::function<deal::ToolResult(const Puzzle&, solve::Budget)>;

constexpr solve::Budget small_budget{3'000};

const Tool ring_tool = [](const Puzzle& draft, solve::Budget budget) {
    return deal::place_rings(draft, budget);
};
const Tool harder_tool = [](const Puzzle& draft, solve::Budget budget) {
    return deal::make_harder(draft, budget);
};
const Tool tidy_tool = [](const Puzzle& draft, solve::Budget budget) {
    return deal::tidy(draft, budget);
};

/// Gives random drafts to a tool until it has changed `count`, and checks each change.
void for_changes(const Tool& tool, int count,
                 const std::function<void(const Puzzle&, const deal::ToolResult&)>& check) {
    for (std::uint32_t seed = 0; count > 0; ++seed) {
        CAPTURE(seed);
        REQUIRE(seed < 2'000);
        const Puzzle draft = random_puzzle(seed);
        const deal::ToolResult result = tool(draft, small_budget);
        if (result.refusal) {
            REQUIRE(result.puzzle == draft);
            continue;
        }
        REQUIRE(parse_picture(picture(result.puzzle)) == result.puzzle);
        REQUIRE(result.puzzle.board.cells() == draft.board.cells());
        REQUIRE(result.par > 0);
        REQUIRE(result.par == true_par(result.puzzle));
        check(draft, result);
        --count;
    }
}

std::optional<deal::Refusal> why_refused(const Tool& tool, const Words& rows,
                                         solve::Budget budget = small_budget) {
    const deal::ToolResult result = tool(puzzle(rows), budget);
    CHECK(result.puzzle == puzzle(rows));
    return result.refusal;
}

} // namespace

TEST_CASE("placing rings gives a winnable level, at least as long, and moves nothing else") {
    for_changes(ring_tool, 60, [](const Puzzle& draft, const deal::ToolResult& result) {
        CHECK(result.par >= true_par(draft));
        CHECK(solve::pieces(result.puzzle) == solve::pieces(draft));
        CHECK(result.puzzle.start == draft.start);
    });
}

TEST_CASE("no single ring anywhere is farther than the placed rings") {
    const Puzzle draft = puzzle({"r . [r] .", ". # . .", "y . ~ ."});
    int longest = 0;
    for (const Cell cell : draft.board.cells()) {
        for (const Colour colour : colours) {
            if (Puzzle ringed = draft; is_open(draft.board[cell])) {
                ringed.board.set(cell, {.ground = draft.board[cell].ground, .ring = colour});
                longest = std::max(longest, true_par(ringed));
            }
        }
    }
    CHECK(longest > 2);
    CHECK(deal::place_rings(draft).par >= longest);
}

TEST_CASE("making it harder raises par and keeps the balls' colours") {
    const auto ball_colours = [](const Puzzle& level) {
        std::vector<Colour> found;
        for (const Ball ball : level.start) {
            found.push_back(ball.colour);
        }
        std::ranges::sort(found);
        return found;
    };
    for_changes(harder_tool, 30, [&](const Puzzle& draft, const deal::ToolResult& result) {
        CHECK(result.par > true_par(draft));
        CHECK(ball_colours(result.puzzle) == ball_colours(draft));
        CHECK(result.puzzle.board.rings().size() == draft.board.rings().size());
    });
}

TEST_CASE("tidying keeps par and the rings, and leaves no useless piece") {
    for_changes(tidy_tool, 60, [](const Puzzle& draft, const deal::ToolResult& result) {
        CHECK(result.par == true_par(draft));
        CHECK(result.puzzle.board.rings() == draft.board.rings());
        CHECK(solve::useless_pieces(result.puzzle).value().empty());
        CHECK(deal::tidy(result.puzzle).refusal == Refusal::already_tidy);
    });
}

TEST_CASE("of two pieces that can stand in for each other, tidying keeps one") {
    CHECK(picture(deal::tidy(puzzle({"r (r) r"})).puzzle) == picture(puzzle({". (r) r"})));
}

TEST_CASE("a draft that is too big to map can be tidied and made harder") {
    const Puzzle draft =
        puzzle({"r . . . . . . y", ". (p) . r . . . .", ". . # . . b . .", ". . . (o) ~ . . .",
                ". . . ~ . . . .", ". . y . (g) # . .", ". . . . . . . .", "b . . . . . . r"});
    const deal::ToolResult tidied = deal::tidy(draft);
    CHECK(tidied.par == 9);
    CHECK(solve::useless_pieces(tidied.puzzle).value().empty());

    const deal::ToolResult harder = deal::make_harder(draft);
    CHECK(harder.par > 9);
    CHECK(solve::prove_par(harder.puzzle.board, harder.puzzle.start).moves == harder.par);
}

TEST_CASE("a tool says why it did nothing") {
    for (const Tool& tool : {ring_tool, harder_tool, tidy_tool}) {
        CHECK(why_refused(tool, {". (r)"}) == Refusal::no_balls);
    }
    for (const Tool& tool : {harder_tool, tidy_tool}) {
        CHECK(why_refused(tool, {"r ."}) == Refusal::no_rings);
        CHECK(why_refused(tool, {"r(r) ."}) == Refusal::already_won);
        CHECK(why_refused(tool, {"r (b)"}) == Refusal::unwinnable);
    }
    CHECK(why_refused(ring_tool, {"r"}) == Refusal::no_moves);
    CHECK(why_refused(ring_tool, {"r (r)"}) == Refusal::rings_already_best);
    CHECK(why_refused(harder_tool, {"r (r)"}) == Refusal::nothing_harder);
    CHECK(why_refused(tidy_tool, {"r (r)"}) == Refusal::already_tidy);
}

TEST_CASE("a tool gives up on a huge draft, and when cancelled") {
    Words huge(max_side, ". . . . . . . . . . . .");
    huge.front() = "r y b r y b r y b r y b";
    huge.back() = "(m) . (m) . (m) . (m) . . . . .";
    const std::atomic<bool> cancelled = true;
    for (const Tool& tool : {ring_tool, harder_tool, tidy_tool}) {
        CHECK(why_refused(tool, huge) == Refusal::too_big);
        CHECK(why_refused(tool, huge, {.cancelled = &cancelled}) == Refusal::cancelled);
    }
}

TEST_CASE("Tidy keeps the wall that makes a pinned technique needed") {
    const Puzzle guarded = puzzle({"r . y # b .", ". . . . ~ .", ". . . . ~(b) .", ". . . . . .",
                                   ". . . . . .", ". b . . . ."});
    const solve::Pins mud{.needs = {solve::Technique::mud}};
    CHECK(deal::tidy(guarded).puzzle.board[cell_of("d1")].ground == Ground::floor);
    const Puzzle tidied = deal::tidy(guarded, {}, mud).puzzle;
    CHECK(tidied.board[cell_of("d1")].ground == Ground::wall);
    CHECK(solve::check_pins(tidied, mud).is_proved());
}

TEST_CASE("Tidy does not say that every piece matters, where a pin is too big to prove") {
    const Puzzle walled = puzzle({"b # # # (mw)", "y . r . w"});
    const solve::Pins pins{.needs = {solve::Technique::mix, solve::Technique::mud}};
    CHECK_FALSE(deal::tidy(walled, {}, pins).refusal);
    CHECK(deal::tidy(walled, {400}, pins).refusal == Refusal::too_big);
}

TEST_CASE("making it harder keeps the pins, and offers nothing that was declined") {
    const Puzzle draft = puzzle({"y . . b", ". . . .", ". . . (g)"});
    const solve::Pins mix{.needs = {solve::Technique::mix}};
    std::vector<Puzzle> declined;
    for (int press = 0; press < 5; ++press) {
        const deal::ToolResult harder = deal::make_harder(draft, {}, 0, mix, declined);
        CHECK(harder.par > 2);
        CHECK(std::ranges::count(declined, harder.puzzle) == 0);
        declined.push_back(harder.puzzle);
    }
    const solve::Pins shortest{{move_of("a1+d1"), move_of("d1-d3")}};
    CHECK(deal::make_harder(draft, {}, 0, shortest).refusal == deal::Refusal::answer_is_shortest);
    const Puzzle two_ways = puzzle({"g . . (g)", ". . . .", "y . . b"});
    const solve::Pins longer{{move_of("a3+d3"), move_of("d3-d1")}};
    const deal::ToolResult kept = deal::make_harder(two_ways, {}, 0, longer);
    CHECK(kept.par == 2);
    CHECK(is_answer(kept.puzzle, longer.answer));
}

} // namespace chimp::test
