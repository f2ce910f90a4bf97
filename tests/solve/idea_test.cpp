#include "chimp/solve/farthest.hpp"
#include "chimp/solve/study.hpp"
#include "samples.hpp"
#include "support/rule_cases.hpp"
#include "support/sweep.hpp"

#include <set>

namespace chimp::test {
namespace {

using solve::Idea;
using solve::Technique;

/// Returns every placement of rings, as a picture, that some play without the idea reaches.
std::set<Words> endings_without(const Puzzle& level, std::optional<Idea> banned) {
    // A ring of a colour that no ball can have keeps the plain search from stopping at a win.
    const Board endless =
        solve::with_rings(level.board, {{level.start.begin()->cell, Colour::black}});
    std::set<Words> endings;
    for (const auto& [position, node] : plain::map_positions(endless, level.start, banned)) {
        endings.insert(picture(level.board, position));
    }
    return endings;
}

Words ending_of(const Board& board, const solve::Placement& rings) {
    Position position;
    for (const solve::Ring ring : rings) {
        position.add(born(ring.cell, ring.colour));
    }
    return picture(board, position);
}

} // namespace

TEST_CASE("every recorded board needs its recorded ideas") {
    const Words lines = case_lines("ideas.jsonl");
    REQUIRE(lines.size() == 44);
    for (const std::string& line : lines) {
        const auto expected = nlohmann::json::parse(line);
        INFO(line);
        const Puzzle level = puzzle(expected["board"].get<Words>());
        CHECK(names_of(solve::needed_ideas(level).value()) == expected["ideas"].get<Words>());
    }
}

TEST_CASE("an idea is needed exactly if the plain map has no win without it") {
    std::set<Technique> needed_somewhere;
    for (const Sample& sample : samples()) {
        const auto& [board, start] = sample.puzzle;
        const std::vector<Idea> needed = solve::needed_ideas(sample.puzzle).value();
        for (const Idea idea :
             solve::ideas_in(sample.puzzle, solve::shortest_answer(board, start).moves)) {
            INFO(drawn(sample.puzzle) << name(idea));
            const std::optional<int> par =
                plain::map_positions(board, start, idea).at(start).remaining;
            const solve::SearchResult without = solve::win_without(sample.puzzle, idea);
            REQUIRE(solve::has_pieces_for(sample.puzzle, idea));
            REQUIRE(without.at_most() == par);
            REQUIRE(is_answer(sample.puzzle, without.found) == par.has_value());
            REQUIRE_FALSE(solve::uses(sample.puzzle, without.found, idea));
            REQUIRE(std::ranges::count(needed, idea) == (par ? 0 : 1));
            if (!par) {
                needed_somewhere.insert(idea.technique);
            }
        }
    }
    CHECK(needed_somewhere.size() >= sweep_size(5U));
}

TEST_CASE("a ball that steps out of its ring to let another pass uses leave") {
    const Puzzle level = puzzle({"b r(r) . (b)", "# .    # #"});
    CHECK(names_of(solve::needed_ideas(level).value()) == Words{"leave", "leave:red", "turn:red"});
    CHECK(solve::win_without(level, {Technique::leave, Colour::blue}).at_least == 3);
    CHECK(solve::needs(level) == std::vector{Technique::turn});
}

TEST_CASE("ideas sort by their names") {
    const std::set<Idea> ideas{{Technique::mix, Colour::purple},
                               Technique::mud,
                               {Technique::mix, Colour::green},
                               Technique::mix,
                               Technique::leave};
    CHECK(names_of(std::vector(ideas.begin(), ideas.end())) ==
          Words{"leave", "mix", "mix:green", "mix:purple", "mud"});
}

TEST_CASE("rings that are placed for an idea are reached only with it") {
    const Puzzle level = puzzle({"r . y # b", ". . . . ~", ". . . . ~", "# b . . ."});
    const Idea idea =
        GENERATE(Idea(Technique::stopper, Colour::mud), Idea(Technique::mix, Colour::green));
    const solve::Farthest found =
        solve::farthest_rings(level.board, level.start, {}, 6, {idea}).value();
    CHECK(found.needs_met == 1);
    CHECK(found.par == 6);
    const std::set<Words> all = endings_without(level, std::nullopt);
    const std::set<Words> avoiding = endings_without(level, idea);
    REQUIRE_FALSE(found.placements.empty());
    for (const solve::Placement& rings : found.placements) {
        CHECK(all.contains(ending_of(level.board, rings)));
        CHECK_FALSE(avoiding.contains(ending_of(level.board, rings)));
    }
    CHECK(solve::farthest_rings(level.board, level.start, {}, 6, {Technique::filter})
              .value()
              .needs_met == 0);
}

} // namespace chimp::test
