#include "chimp/deal/tools.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

using solve::Technique;

/// Orange can stop blue too, until a wall keeps it off the ice.
Puzzle loose_doorstop() {
    return puzzle({"r . y . b .", "# . # # ~ #", "# . # # ~(b) #", "# . . . . #", "# b # # # #"});
}

solve::Pins mud_stopper() {
    return {.needs = {{Technique::stopper, Colour::mud}}};
}

void check_is_true(const Puzzle& draft, const solve::Pins& pins, const deal::ToolResult& result) {
    REQUIRE_FALSE(result.refusal);
    CHECK(result.par > 0);
    CHECK(solve::find_par(result.puzzle.board, result.puzzle.start).moves == result.par);
    CHECK(solve::check_pins(result.puzzle, pins, {}, solve::Method::mapper).is_proved());
    Puzzle replayed = draft;
    for (const deal::Nudge nudge : result.nudges) {
        replayed = deal::nudged(replayed, nudge);
    }
    CHECK(replayed == result.puzzle);
}

} // namespace

TEST_CASE("the nudges of a board are all different, and begin with the added walls") {
    const Puzzle draft = puzzle({"r ~ #", "(r) . [r]"});
    const std::vector<deal::Nudge> nudges = deal::nudges_of(draft);
    // Walls: 1 added, 1 removed, 1 moved. Ice: 3, 1 and 3. Then 1 filter, 3 rings and 3 balls
    // moved.
    CHECK(nudges.size() == 17);
    CHECK(nudges.front() == deal::Nudge{deal::NudgedPiece::wall, std::nullopt, cell_of("b2")});
    std::vector<Puzzle> seen{draft};
    for (const deal::Nudge nudge : nudges) {
        const Puzzle changed = deal::nudged(draft, nudge);
        CHECK(std::ranges::count(seen, changed) == 0);
        CHECK(parse_picture(picture(changed)) == changed);
        seen.push_back(changed);
    }
}

TEST_CASE("tighten prefers to add a wall, and then offers other nudges") {
    std::vector<std::vector<deal::Nudge>> offers;
    for (int press = 0; press < 4; ++press) {
        const deal::ToolResult result = deal::tighten(loose_doorstop(), mud_stopper(), {}, offers);
        check_is_true(loose_doorstop(), mud_stopper(), result);
        CHECK(std::ranges::count(offers, result.nudges) == 0);
        offers.push_back(result.nudges);
    }
    CHECK(offers[0] ==
          std::vector{deal::Nudge{deal::NudgedPiece::wall, std::nullopt, cell_of("d1")}});
}

TEST_CASE("tighten leaves a true level as it is") {
    const Puzzle level = deal::tighten(loose_doorstop(), mud_stopper()).puzzle;
    const deal::ToolResult again = deal::tighten(level, mud_stopper());
    CHECK(again.refusal == deal::Refusal::already_true);
    CHECK(again.puzzle == level);
    CHECK(again.par == 6);
}

TEST_CASE("tighten keeps a pinned answer, though a wall on its path would be simpler") {
    solve::Pins pins = mud_stopper();
    for (const char* move :
         {"c1-d1", "d1-c1", "a1-b1", "b5-b4", "c1+b1", "b1+b4", "b4-e4", "e1-e3"}) {
        pins.answer.push_back(move_of(move));
    }
    const deal::ToolResult result = deal::tighten(loose_doorstop(), pins);
    check_is_true(loose_doorstop(), pins, result);
    CHECK(is_answer(result.puzzle, pins.answer));
}

TEST_CASE("tighten combines nudges when no single one is enough") {
    // There is no ice yet, and the filter leads nowhere.
    const Puzzle lanes = puzzle({"r . (r) . r", ". . . . .", ". . . . [r]"});
    const solve::Pins both{.needs = {Technique::filter, Technique::stopper}};
    const deal::ToolResult result = deal::tighten(lanes, both);
    check_is_true(lanes, both, result);
    CHECK(result.nudges.size() > 1);
    CHECK(result.nudges.size() <= 3);
}

TEST_CASE("tighten makes a level winnable") {
    const Puzzle draft = puzzle({"y # b (g)"});
    const solve::Pins pins{.needs = {Technique::mix}};
    check_is_true(draft, pins, deal::tighten(draft, pins));
}

TEST_CASE("tighten says why it changes nothing") {
    const solve::Pins turn{.needs = {Technique::turn}};
    const Puzzle lane = puzzle({"r . (r)"});
    CHECK(deal::tighten(puzzle({"r . ."}), turn).refusal == deal::Refusal::no_rings);
    CHECK(deal::tighten(lane, turn).refusal == deal::Refusal::no_nudges_help);
    CHECK(deal::tighten(lane, {{move_of("a1-c1")}, turn.needs}).refusal ==
          deal::Refusal::answer_avoids_need);
    CHECK(deal::tighten(lane, {{move_of("a1+c1")}}).refusal == deal::Refusal::answer_fails);
    for (const solve::Idea idea : {solve::Idea(Technique::mud), solve::Idea(Technique::split),
                                   solve::Idea(Technique::stopper, Colour::blue)}) {
        const deal::ToolResult result = deal::tighten(lane, {.needs = {idea}});
        CHECK(result.refusal == deal::Refusal::lacks_pieces);
        CHECK(result.idea == idea);
    }
    CHECK(deal::tighten(loose_doorstop(), mud_stopper(), {20}).refusal == deal::Refusal::too_big);
    const std::atomic<bool> cancelled = true;
    CHECK(deal::tighten(loose_doorstop(), mud_stopper(), {.cancelled = &cancelled}).refusal ==
          deal::Refusal::cancelled);
}

TEST_CASE("Place rings for me meets a target par, and makes the pins true") {
    const auto [idea, par] = GENERATE(std::pair{solve::Idea(Technique::stopper, Colour::mud), 6},
                                      std::pair{solve::Idea(Technique::mix, Colour::green), 4},
                                      std::pair{solve::Idea(Technique::backstop), 6},
                                      std::pair{solve::Idea(Technique::leave), 5});
    CAPTURE(name(idea));
    const solve::Pins pins{.needs = {idea}};
    const Puzzle draft = puzzle({"r . y # b", ". . . . ~", ". . . . ~", "# b . . ."});
    const deal::ToolResult result = deal::place_rings(draft, {}, 0, pins, par);
    REQUIRE_FALSE(result.refusal);
    CHECK(result.par == par);
    CHECK(solve::find_par(result.puzzle.board, result.puzzle.start).moves == par);
    CHECK(solve::check_pins(result.puzzle, pins).is_proved());
}

TEST_CASE("Place rings for me keeps a pinned answer, and refuses pins that no rings can keep") {
    const Puzzle draft = puzzle({"y . b", "(y) . ."});
    const solve::Pins answer{.answer = {move_of("a1+c1"), move_of("c1-c2")}};
    CHECK(deal::place_rings(draft, {}, 0, answer).puzzle == puzzle({"y . b", ". . (g)"}));
    CHECK(deal::place_rings(draft, {}, 0, {.answer = {move_of("a1-c1")}}).refusal ==
          deal::Refusal::answer_fails);
    CHECK(deal::place_rings(draft, {}, 0, {.needs = {Technique::mud}}).refusal ==
          deal::Refusal::no_rings_keep_pins);
    CHECK(deal::place_rings(draft, {}, 0, {}, 30).par < 30);
}

} // namespace chimp::test
