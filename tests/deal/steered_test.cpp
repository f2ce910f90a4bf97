#include "chimp/deal/deal.hpp"
#include "chimp/deal/fresh.hpp"
#include "chimp/deal/requirement.hpp"
#include "chimp/deal/tools.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {

using solve::Technique;

TEST_CASE("a steered deal needs its ideas, and meets every requirement") {
    const std::vector<solve::Idea> needs = GENERATE(
        std::vector<solve::Idea>{{Technique::stopper, Colour::mud}},
        std::vector<solve::Idea>{{Technique::mix, mix(Colour::blue, Colour::black)},
                                 {Technique::mix, Colour::orange}},
        std::vector<solve::Idea>{Technique::hitchhike, {Technique::leave, Colour::yellow}});
    CAPTURE(names_of(needs));
    const deal::Deal dealt = deal::steered_deal(1, deal::Difficulty::medium, 3, needs).value();
    const solve::Pins pins{.needs = needs};
    CHECK(dealt.needs == needs);
    CHECK_FALSE(deal::is_padded(dealt.puzzle));
    CHECK(solve::find_par(dealt.puzzle.board, dealt.puzzle.start).moves == dealt.par);
    CHECK(solve::check_pins(dealt.puzzle, pins).is_proved());
    CHECK_FALSE(deal::failed_requirement(dealt.puzzle, deal::Difficulty::medium, nullptr, pins));
}

TEST_CASE("a suggested board has the par that was asked for") {
    const solve::Pins pins{.needs = {Technique::leave}};
    const deal::ToolResult result = deal::suggest_board({}, pins.needs, 0, 7);
    REQUIRE_FALSE(result.refusal);
    CHECK(solve::find_par(result.puzzle.board, result.puzzle.start).moves == 7);
    CHECK(solve::check_pins(result.puzzle, pins).is_proved());

    const std::atomic<bool> cancelled = true;
    CHECK(deal::suggest_board({}, pins.needs, 0, 7, &cancelled).refusal ==
          deal::Refusal::cancelled);
}

} // namespace chimp::test
