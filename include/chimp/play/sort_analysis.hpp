#pragma once

#include "chimp/play/job.hpp"
#include "chimp/sort/solver.hpp"

#include <map>
#include <span>
#include <string>

namespace chimp::play {

/// Ball Sort's live solver. Nearly every position is solved on the spot, in a fraction of a frame;
/// the few that are not go to the background.
class SortAnalysis {
public:
    explicit SortAnalysis(Wake wake) : job_(std::move(wake)) {}

    /// Unknown for a hard position, until pursue() has been given it and has finished.
    const sort::Answer& answer(const sort::Board& board) const { return finding(board).answer; }

    /// Collects finished work, and works on the first of these positions that needs it.
    void pursue(std::span<const sort::Board> wanted);

    void rest() { job_.cancel(); }
    bool working() const { return job_.busy(); }

private:
    struct Finding {
        sort::Answer answer;
        bool is_final = false; ///< Proved, or too big even for the background.
    };

    Finding& finding(const sort::Board& board) const;

    mutable std::map<std::string, Finding> findings_; ///< By the board's text.
    sort::Board pursued_;
    Job<sort::Answer> job_;
};

} // namespace chimp::play
