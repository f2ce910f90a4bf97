#include "chimp/solve/farthest.hpp"
#include "search.hpp"
#include "solve/samples.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

using solve::Verdict;

Words plain_answer(const Sample& sample) {
    const Board& board = sample.puzzle.board;
    std::vector<Move> answer;
    Position position = sample.puzzle.start;
    for (int left = sample.par().value_or(0); left > 0; --left) {
        const std::vector<Move> moves = legal_moves(board, position);
        answer.push_back(*std::ranges::find_if(moves, [&](Move move) {
            return sample.plain.at(apply(board, position, move)).remaining == left - 1;
        }));
        position = apply(board, position, answer.back());
    }
    return names_of(answer);
}

Verdict verdict_for(std::optional<int> par) {
    return par ? Verdict::winnable : Verdict::unwinnable;
}

} // namespace

TEST_CASE("the shortest answer is the bytewise first, by search and from the map") {
    for (const Sample& sample : samples()) {
        INFO(drawn(sample.puzzle));
        const auto& [board, start] = sample.puzzle;
        const solve::Map map = solve::map_positions(board, start).value();
        for (const solve::ShortestAnswer& answer :
             {solve::shortest_answer(board, start), solve::shortest_answer(map, start)}) {
            CHECK(answer.verdict == verdict_for(sample.par()));
            CHECK(names_of(answer.moves) == plain_answer(sample));
        }
    }
}

TEST_CASE("a search takes of its budget exactly the positions that are nearer than par") {
    for (const Sample& sample : samples()) {
        INFO(drawn(sample.puzzle));
        const auto& [board, start] = sample.puzzle;
        const std::size_t needed = sample.nearer_than(sample.par().value_or(solve::any_length));
        const solve::Par par = solve::find_par(board, start, {needed});
        CHECK(par.verdict == verdict_for(sample.par()));
        CHECK(par.moves == sample.par().value_or(0));
        CHECK(par.positions == needed);
        CHECK(names_of(solve::shortest_answer(board, start, {needed}).moves) ==
              plain_answer(sample));
        if (needed > 0) {
            CHECK(solve::find_par(board, start, {needed - 1}).verdict == Verdict::too_big);
            CHECK(solve::shortest_answer(board, start, {needed - 1}).verdict == Verdict::too_big);
        }
    }
}

TEST_CASE("a search held to a length finds no longer answer") {
    for (const Sample& sample : samples()) {
        if (const int par = sample.par().value_or(0); par > 0) {
            INFO(drawn(sample.puzzle));
            const auto& [board, start] = sample.puzzle;
            CHECK(solve::find_par(board, start, {}, par).moves == par);
            const solve::Par shorter = solve::find_par(board, start, {}, par - 1);
            CHECK(shorter.verdict == Verdict::unwinnable);
            CHECK(shorter.positions == sample.nearer_than(par - 1));
        }
    }
}

TEST_CASE("banning an idea bans exactly the moves that use it") {
    for (const Sample& sample : samples()) {
        if (sample.plain.size() > 400) {
            continue;
        }
        std::vector<solve::Idea> ideas(solve::techniques.begin(), solve::techniques.end());
        for (const solve::Technique technique : solve::techniques) {
            ideas.push_back(in_a_colour(technique, sample.puzzle));
        }
        for (const solve::Idea idea : ideas) {
            INFO(drawn(sample.puzzle) << name(idea));
            const Puzzle& level = sample.puzzle;
            const Sample without{level, plain::map_positions(level.board, level.start, idea)};
            const solve::SearchResult par = solve::run_mapper({.board = level.board,
                                                               .start = level.start,
                                                               .banned = idea,
                                                               .wants_answer = false});
            CHECK(par.verdict == verdict_for(without.par()));
            CHECK(par.positions == without.nearer_than(without.par().value_or(solve::any_length)));
        }
    }
}

TEST_CASE("a very long answer is found, and wins") {
    // A generated maze, whose balls go far to serve as stoppers and then come back.
    const Puzzle level = puzzle({
        "r   [r]  r   r    ~(r) .   .   [r]   .   [r] .   #",
        "#   .    #   [r]  [b]  [r] #   #     #   [y] [r] ~",
        ".   [r]  .   [r]  ~    [r] .   [r]   .   [r] .   #",
        "[r] [r]  #   .    [b]  [y] #   ~     #   .   [b] .",
        ".   [r]  ~   [r]  .    [r] .   [r]   ~   [r] ~   [b]",
        "#   ~    #   [b]  #    ~   #   .     [y] #   [r] ~",
        ".   [r]  .   [r]  ~    [r] .   [r]   ~   [r] .   #",
        "[r] .    [b] [r]  #    #   #   #     #   .   [y] ~",
        "~   [r]  ~   [r]  .    [r] .   [r]   ~   [r] #   #",
        "[y] .    #   .    #    [y] #   .     [r] ~   [b] .",
        "#   ~(r) ~   ~(r) .    [r] .   [r]   .   [r] [b] #",
        "[r] [r]  [r] .    [r]  ~   [r] ~b(b) [r] #   .   .",
    });
    const solve::ShortestAnswer answer = solve::shortest_answer(level.board, level.start);
    CHECK(answer.moves.size() == 178);
    CHECK(is_won(level.board, after(level, names_of(answer.moves))));
    CHECK(solve::map_positions(level.board, level.start).value().par() == 178);
}

TEST_CASE("a huge but easy level is solved, though it cannot be mapped") {
    Puzzle level = crowded_board();
    level.board = solve::with_rings(level.board, {{cell_of("e1"), Colour::orange}});
    const solve::Budget budget{20'000};
    CHECK_FALSE(solve::map_positions(level.board, level.start, budget));
    CHECK(names_of(solve::shortest_answer(level.board, level.start, budget).moves) ==
          Words{"b2+e2", "e2-e1"});
}

} // namespace chimp::test
