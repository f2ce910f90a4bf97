#include "chimp/session/sort_solver.hpp"

namespace chimp::session {

void SortSolver::update(const SortAttempt& attempt) {
    if (std::optional<sort::Solution> found = job_.take()) {
        answers_[name(job_board_)] = {std::move(*found), true};
    }
    // A review needs every position solved, including those of an attempt restored from the save.
    for (std::size_t done = attempt.done(); attempt.won() && attempt.last_move(done); --done) {
        solve_synchronously(attempt.position(done));
    }
    const bool has_par = solve_synchronously(attempt.position(0));
    const sort::TubeBoard& wanted = has_par ? attempt.position() : attempt.position(0);
    if (solve_synchronously(attempt.position()) && has_par) {
        job_.cancel();
    } else if (!job_.busy() || job_board_ != wanted) {
        job_board_ = wanted;
        job_.start([wanted](const std::atomic<bool>& cancelled) {
            return sort::solve(wanted, {.cancel = &cancelled});
        });
    }
}

bool SortSolver::solve_synchronously(const sort::TubeBoard& board) {
    constexpr std::size_t synchronous_nodes = 8000;
    const auto [entry, is_new] = answers_.try_emplace(name(board));
    CachedAnswer& found = entry->second;
    if (is_new) {
        found.answer = sort::solve(board, {synchronous_nodes});
        found.is_final = found.answer.verdict != sort::Sortability::unknown;
    }
    return found.is_final;
}

sort::Solution SortSolver::cached_answer(const sort::TubeBoard& board) const {
    const auto found = answers_.find(name(board));
    return found == answers_.end() ? sort::Solution{} : found->second.answer;
}

FewestBounds SortSolver::fewest_bounds(const SortAttempt& attempt, std::size_t done) const {
    const sort::Solution found = cached_answer(attempt.position(done));
    if (const std::optional<int> remaining = par(found)) {
        return {static_cast<int>(attempt.moves(done).size()) + *remaining};
    }
    return {.lost = found.verdict == sort::Sortability::unsortable};
}

std::vector<sort::Pour> SortSolver::answer(const SortAttempt& attempt, std::size_t done) const {
    return cached_answer(attempt.position(done)).pours;
}

} // namespace chimp::session
