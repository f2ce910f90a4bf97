#include "referee.hpp"

#include "chimp/files/share.hpp"
#include "chimp/solve/solve_position.hpp"
#include "chimp/sort/solver.hpp"
#include "chimp/sort/text.hpp"
#include "support/boards.hpp"

namespace chimp::test {
namespace {

constexpr solve::Budget referee_budget{100'000};

Puzzle puzzle_in(const ui::PlayFacts& facts) {
    return files::read_code(facts.code).level.value().puzzle;
}

session::FewestBounds solve_level(const ui::PlayFacts& facts) {
    const Puzzle level = puzzle_in(facts);
    const Position position = after(level, facts.moves);
    const solve::Par here = solve::prove_par(level.board, position, referee_budget);
    if (here.verdict != solve::Verdict::winnable) {
        return {.lost = here.verdict == solve::Verdict::unwinnable};
    }
    const int made = static_cast<int>(facts.moves.size());
    for (const Move move : legal_moves(level.board, position)) {
        const bool is_free = made > 0 && continues(move_of(facts.moves.back()), move) &&
                             joined(move_of(facts.moves.back()), move);
        const solve::Verdict sooner =
            !is_free ? solve::Verdict::unwinnable
                     : solve::prove_par(level.board, apply(level.board, position, move),
                                        referee_budget, here.moves - 1)
                           .verdict;
        if (sooner != solve::Verdict::unwinnable) {
            return sooner == solve::Verdict::winnable ? session::FewestBounds{made + here.moves - 1}
                                                      : session::FewestBounds{};
        }
    }
    return {made + here.moves};
}

sort::TubeBoard tubes_after(const ui::PlayFacts& facts) {
    sort::TubeBoard board = sort::read_board(facts.code).board.value();
    for (const std::string& text : facts.moves) {
        const sort::Pour pour = sort::parse_pour(text).value();
        if (!sort::is_legal(board, pour)) {
            throw std::logic_error("the history has the illegal pour " + text);
        }
        board = sort::apply(board, pour);
    }
    return board;
}

session::FewestBounds solve_tubes(const ui::PlayFacts& facts) {
    const sort::Solution answer = sort::solve(tubes_after(facts), {referee_budget.positions});
    if (const std::optional<int> left = sort::par(answer)) {
        return {static_cast<int>(facts.moves.size()) + *left};
    }
    return {.lost = answer.verdict == sort::Sortability::unsortable};
}

bool matches_history(const ui::View& view) {
    const ui::PlayFacts& facts = view.play.value();
    if (!view.board) {
        const sort::TubeBoard tubes = tubes_after(facts);
        return name(tubes) == view.sort.value().board &&
               (facts.watching || facts.won == is_sorted(tubes));
    }
    const Puzzle level = puzzle_in(facts);
    return view.board->balls == after(level, facts.moves) &&
           (facts.watching || facts.won == is_won(level.board, view.board->balls));
}

} // namespace

std::string Referee::fault(const ui::View& view, const files::Settings& settings) {
    if (!view.play) {
        return "";
    }
    const ui::PlayFacts& facts = *view.play;
    if (!matches_history(view)) {
        return "the board is not its history replayed";
    }
    std::string key = facts.code;
    for (const std::string& move : facts.moves) {
        key += " " + move;
    }
    const auto [entry, is_new] = solved_.try_emplace(key);
    if (is_new) {
        entry->second = view.board ? solve_level(facts) : solve_tubes(facts);
    }
    const session::FewestBounds truth = entry->second;
    if (truth == session::FewestBounds{}) {
        return "";
    }
    const std::optional<int> fewest = settings.hide_fewest ? std::nullopt : truth.fewest;
    const bool dead_end = settings.dead_end_warnings && truth.lost;
    if (facts.fewest == fewest && facts.dead_end == dead_end) {
        return "";
    }
    // Whatever the referee can prove on its small budget, the game must once it has stopped work.
    const bool is_excused = !facts.fewest && !facts.dead_end && view.working;
    return is_excused ? "" : "Fewest or the dead end is wrong after " + key;
}

} // namespace chimp::test
