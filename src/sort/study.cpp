#include "chimp/sort/study.hpp"

#include "choices.hpp"

namespace chimp::sort {
namespace {

/// Random play that lasts this long is going round in circles.
constexpr int max_random_pours = 500;

/// Solves boards, and remembers whether every search finished within the budget.
class CheckedSolver {
public:
    explicit CheckedSolver(SearchLimits budget) : budget_(budget) {}

    Solution operator()(const TubeBoard& board) {
        Solution solution = solve(board, budget_);
        all_finished_ = all_finished_ && solution.verdict != Sortability::unknown;
        return solution;
    }

    bool all_finished() const { return all_finished_; }

private:
    SearchLimits budget_;
    bool all_finished_ = true;
};

void add_position(Statistics& statistics, const TubeBoard& board, int remaining,
                  CheckedSolver& solver) {
    const std::vector<Pour> pours = choices(board);
    Mean optimal;
    for (const Pour pour : pours) {
        const std::optional<int> then = par(solver(apply(board, pour)));
        statistics.safe.add_outcome(then.has_value());
        optimal.add_outcome(then == remaining - 1);
    }
    statistics.branching.add(static_cast<double>(pours.size()));
    statistics.optimal.add(optimal.value().value_or(0));
}

TubeBoard after_random_play(TubeBoard board, const RandomBelow& pick) {
    for (int played = 0; played < max_random_pours; ++played) {
        const std::vector<Pour> pours = choices(board);
        if (pours.empty()) {
            break;
        }
        board = apply(board, pours[pick(static_cast<int>(pours.size()))]);
    }
    return board;
}

void add_sortable(Statistics& statistics, const TubeBoard& start, const std::vector<Pour>& solution,
                  CheckedSolver& solver) {
    const int shortest = static_cast<int>(solution.size());
    statistics.par.add(shortest);

    TubeBoard board = start;
    for (int played = 0; played < shortest; ++played) {
        add_position(statistics, board, shortest - played, solver);
        board = apply(board, solution[played]);
    }

    const std::optional<int> by_thumb = play_by_rule_of_thumb(start);
    statistics.thumb_loses.add_outcome(!by_thumb);
    if (by_thumb) {
        statistics.thumb.add(*by_thumb - shortest);
    }
}

/// The kinds of pour, starting with the one that the rule of thumb prefers.
enum class PourKind : std::uint8_t { completes, onto_one_colour, merges, into_empty, splits };

PourKind pour_kind(const TubeBoard& board, Pour pour) {
    if (board[pour.to].empty()) {
        return PourKind::into_empty;
    }
    if (completes(board, pour)) {
        return PourKind::completes;
    }
    if (poured_count(board, pour) < board[pour.from].top_run()) {
        return PourKind::splits;
    }
    return board[pour.to].is_one_colour() ? PourKind::onto_one_colour : PourKind::merges;
}

} // namespace

void add_to_statistics(Statistics& statistics, const TubeBoard& board, const RandomBelow& pick,
                       SearchLimits budget) {
    CheckedSolver solver(budget);
    Statistics updated = statistics;
    const Solution solution = solver(board);
    updated.unsortable.add_outcome(solution.verdict == Sortability::unsortable);
    if (solution.verdict == Sortability::sortable) {
        add_sortable(updated, board, solution.pours, solver);
        updated.random_loses.add_outcome(!par(solver(after_random_play(board, pick))));
    }
    if (solver.all_finished()) {
        statistics = updated;
    } else {
        ++statistics.unknown;
    }
}

std::optional<int> play_by_rule_of_thumb(const TubeBoard& board) {
    std::vector<TubeBoard> seen{board};
    while (!is_sorted(seen.back())) {
        const TubeBoard now = seen.back();
        std::vector<Pour> pours = choices(now);
        std::erase_if(pours, [&](Pour pour) {
            const TubeBoard then = apply(now, pour);
            return std::ranges::any_of(
                seen, [&](const TubeBoard& old) { return has_same_tubes(old, then); });
        });
        if (pours.empty()) {
            return std::nullopt;
        }
        const Pour best =
            std::ranges::min(pours, {}, [&](Pour pour) { return pour_kind(now, pour); });
        seen.push_back(apply(now, best));
    }
    return static_cast<int>(seen.size()) - 1;
}

} // namespace chimp::sort
