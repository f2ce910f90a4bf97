#pragma once

#include "chimp/session/job.hpp"
#include "chimp/session/sort_game.hpp"
#include "chimp/sort/solver.hpp"

#include <map>
#include <string>

namespace chimp::session {

/// Solves a Ball Sort board while it is played. Nearly every position is solved synchronously, in a
/// fraction of a frame, and the few harder ones go to a background job.
class SortSolver {
public:
    explicit SortSolver(Wake wake) : job_(std::move(wake)) {}

    /// Collects finished work, then solves the starting board and the player's position.
    void update(const SortAttempt& attempt);

    void suspend() { job_.cancel(); }
    bool working() const { return job_.busy(); }

    /// Returns what is proved about Fewest after the attempt's first `done` steps.
    FewestBounds fewest_bounds(const SortAttempt& attempt, std::size_t done) const;

    /// Returns a shortest finish after the first `done` steps, or no pours if none is known.
    std::vector<sort::Pour> answer(const SortAttempt& attempt, std::size_t done) const;

private:
    struct CachedAnswer {
        sort::Solution answer;
        bool is_final = false; ///< The answer is proved, or even the background job gave up.
    };

    /// Returns false if the board is too hard, and must be left to the background job.
    bool solve_synchronously(const sort::TubeBoard& board);
    sort::Solution cached_answer(const sort::TubeBoard& board) const;

    std::map<std::string, CachedAnswer> answers_; ///< Keyed by the board's text form.
    sort::TubeBoard job_board_;
    Job<sort::Solution> job_;
};

} // namespace chimp::session
