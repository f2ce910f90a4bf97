#include "level_size.hpp"
#include "pattern_lister.hpp"
#include "relaxed_search.hpp"
#include "solve/random_boards.hpp"
#include "solve/samples.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"
#include "trace_moves.hpp"

#include <cstdlib>

// A bound that is too high gives a wrong par and no other sign, so every part of each search is
// compared with the plain map. CHIMP_BOARDS sets how many boards there are.

namespace chimp::test {
namespace {

using solve::Verdict;

/// A cramped board, on which one idea may be banned.
struct Trial : Sample {
    std::optional<solve::Idea> banned;
};

Puzzle cramped_board(std::uint32_t seed) {
    return BoardMaker(seed, paints_for(seed)).cramped();
}

/// Every other board has few filters and a single ring, which makes for longer rolls.
Puzzle icy_board(std::uint32_t seed) {
    BoardMaker maker(seed, paints_for(seed));
    return seed / 3 % 2 == 0 ? maker.cramped(10) : maker.icy(3, 5, {2, 4});
}

template <class Check>
void for_each_trial(Check check, Puzzle (*make_board)(std::uint32_t) = cramped_board) {
    const char* wanted = std::getenv("CHIMP_BOARDS"); // NOLINT(concurrency-mt-unsafe)
    const solve::Budget small{wanted != nullptr ? 3'000U : 400U};
    int left = wanted != nullptr ? std::stoi(wanted) : sweep_size(80);
    int passed_over = 0;
    for (std::uint32_t seed = 0; left > 0; ++seed) {
        REQUIRE(++passed_over < 10'000);
        const Puzzle level = make_board(seed);
        if (!is_won(level.board, level.start) && !solve::find_shortage(level.board, level.start) &&
            solve::map_positions(level.board, level.start, small)) {
            const solve::Technique technique =
                solve::techniques[seed / 8 % solve::techniques.size()];
            const solve::Idea idea = seed % 8 == 0 ? technique : in_a_colour(technique, level);
            const auto banned = seed % 4 == 0 ? std::optional(idea) : std::nullopt;
            INFO("seed " << seed << '\n' << drawn(level));
            check(Trial{{level, plain::map_positions(level.board, level.start, banned)}, banned});
            --left;
            passed_over = 0;
        }
    }
}

template <class Check>
void for_each_cramped_or_icy_trial(Check check) {
    for_each_trial(check, cramped_board);
    for_each_trial(check, icy_board);
}

/// These searches take long to set up, so they get about ten positions that are not won.
std::vector<Position> some_positions(const Trial& trial) {
    std::vector<Position> some{trial.puzzle.start};
    std::size_t seen = 0;
    for (const auto& [position, node] : trial.plain) {
        if (node.remaining != 0 && ++seen % (trial.plain.size() / 10 + 1) == 0) {
            some.push_back(position);
        }
    }
    return some;
}

bool wins(const Board& board, Position position, const std::vector<Move>& moves,
          std::optional<solve::Idea> banned) {
    for (const Move move : moves) {
        if (!is_legal(board, position, move) || (banned && uses(board, position, move, *banned))) {
            return false;
        }
        position = apply(board, position, move);
    }
    return is_won(board, position);
}

std::vector<Move> first_answer(const Trial& trial, const Position& position, int par) {
    return solve::trace_moves(
        trial.puzzle.board, position, par, trial.banned,
        [&](const Position& next, int left) { return trial.plain.at(next).remaining == left; });
}

/// Checks that the result claims nothing false, whether or not the search was able to finish.
void require_truth(const Trial& trial, const Position& position,
                   const solve::SearchResult& result) {
    const std::optional<int> remaining = trial.plain.at(position).remaining;
    REQUIRE(result.verdict != (remaining ? Verdict::unwinnable : Verdict::winnable));
    REQUIRE(result.at_least <= remaining.value_or(solve::infinite_moves));
    if (result.at_most()) {
        REQUIRE(wins(trial.puzzle.board, position, result.found, trial.banned));
        REQUIRE(result.at_most() == result.found.size());
    }
    if (result.verdict == Verdict::winnable) {
        REQUIRE(names_of(result.found) ==
                names_of(first_answer(trial, position, remaining.value())));
    }
}

} // namespace

TEST_CASE("neither the heuristic nor the relaxation ever takes more moves than the map",
          "[bound]") {
    for_each_trial([](const Trial& trial) {
        const solve::Relaxation game(trial.puzzle.board, trial.banned);
        const solve::Heuristic heuristic(game, game.board().pack(trial.puzzle.start).value());
        solve::NodeBudget nodes({solve::max_positions});
        solve::RelaxedSearch search(game, heuristic, nodes);
        for (const auto& [position, node] : trial.plain) {
            if (node.remaining) {
                const solve::Packed balls = game.board().pack(position).value();
                REQUIRE(heuristic.lower_bound(balls) <= *node.remaining);
                REQUIRE(search.wins_within(balls, *node.remaining));
            }
        }
    });
}

TEST_CASE("the bounded search gives the map's answer from every position", "[bound]") {
    for_each_trial([](const Trial& trial) {
        const Board& board = trial.puzzle.board;
        std::size_t asked = 0;
        for (const auto& [position, node] : trial.plain) {
            if (node.remaining == 0) {
                continue;
            }
            const auto run_search = [&, &from = position](std::size_t budget, int at_most) {
                return solve::run_bounded_search({board, from, {budget}, at_most, trial.banned});
            };
            // Budgets this small run out at every stage of the search.
            require_truth(trial, position,
                          run_search(550 + ++asked * 37 % 2'000, solve::any_length));
            if (const int par = node.remaining.value_or(0); par > 0) {
                const solve::SearchResult result =
                    run_search(solve::max_positions, solve::any_length);
                REQUIRE(result.verdict == Verdict::winnable);
                require_truth(trial, position, result);
                const bool is_enough = asked % 2 == 0;
                REQUIRE(run_search(solve::max_positions, is_enough ? par : par - 1).verdict ==
                        (is_enough ? Verdict::winnable : Verdict::unwinnable));
            }
        }
    });
}

TEST_CASE("no two balls cost more moves than any position that has them", "[bound]") {
    for_each_cramped_or_icy_trial([](const Trial& trial) {
        const solve::PackedBoard board(trial.puzzle.board);
        const auto pattern_of = [&](const Position& position) {
            return solve::Pattern(board, board.pack(position).value());
        };
        for (const Position& position : some_positions(trial)) {
            solve::NodeBudget nodes({solve::max_positions});
            const solve::Pattern goal = pattern_of(position);
            const solve::PairCosts costs(board, pattern_of(trial.puzzle.start), goal, nodes);
            REQUIRE(costs.cost(goal) <= trial.plain.at(position).depth);
        }
    });
}

TEST_CASE("the lister has a pattern for every position of every win", "[bound]") {
    for_each_cramped_or_icy_trial([](const Trial& trial) {
        const solve::PackedBoard board(trial.puzzle.board);
        solve::NodeBudget nodes({solve::max_positions});
        solve::PatternLister search(board, board.pack(trial.puzzle.start).value(), nodes);
        const int par = trial.par().value_or(0);
        for (int length = par; par > 0 && length <= par + 3; ++length) {
            REQUIRE(search.estimate() <= par);
            search.list_patterns(length);
            for (const auto& [position, node] : trial.plain) {
                if (node.remaining && node.depth + *node.remaining <= length) {
                    REQUIRE(search.wins_within(board.pack(position).value(), *node.remaining));
                }
            }
        }
    });
}

TEST_CASE("the pattern search gives the map's answer", "[bound]") {
    std::size_t asked = 0;
    for_each_cramped_or_icy_trial([&](const Trial& trial) {
        for (const Position& position : some_positions(trial)) {
            const auto run_search = [&](std::size_t budget, int at_most) {
                return solve::run_pattern_search(
                    {trial.puzzle.board, position, {budget}, at_most, trial.banned});
            };
            const int par = trial.plain.at(position).remaining.value_or(0);
            const solve::SearchResult result =
                run_search(par > 0 ? solve::max_positions : 50'000, solve::any_length);
            require_truth(trial, position, result);
            // This budget runs out anywhere in the later half of the search.
            const std::size_t less = result.positions * (50 + ++asked * 37 % 50) / 100;
            require_truth(trial, position, run_search(less, solve::any_length));
            if (par > 0) {
                REQUIRE(result.verdict == Verdict::winnable);
                const bool is_enough = asked % 2 == 0;
                REQUIRE(run_search(solve::max_positions, is_enough ? par : par - 1).verdict ==
                        (is_enough ? Verdict::winnable : Verdict::unwinnable));
            }
        }
    });
}

TEST_CASE("the novelty search finds true wins, and nearly always one if there is any", "[bound]") {
    int winnable = 0;
    int won = 0;
    for_each_cramped_or_icy_trial([&](const Trial& trial) {
        const auto& [board, start] = trial.puzzle;
        const solve::SearchResult result =
            solve::run_novelty_search({board, start, {}, solve::any_length, trial.banned});
        require_truth(trial, start, result);
        winnable += trial.par() ? 1 : 0;
        won += result.at_most() ? 1 : 0;
    });
    CHECK(won >= winnable * 9 / 10);
}

TEST_CASE("whatever fits the mapper's budget is answered", "[bound]") {
    for_each_trial([](const Trial& trial) {
        const int par = trial.par().value_or(solve::any_length);
        const solve::SearchRequest request{.board = trial.puzzle.board,
                                           .start = trial.puzzle.start,
                                           .budget = {trial.nearer_than(par)},
                                           .banned = trial.banned,
                                           .wants_answer = false};
        if (par > 0) {
            REQUIRE_FALSE(solve::exceeds_budget(request, par - 1));
        }
        const solve::SearchResult result = solve::run_search(request);
        REQUIRE(result.verdict != Verdict::too_big);
        REQUIRE(result.at_most() == trial.par());
    });
}

} // namespace chimp::test
