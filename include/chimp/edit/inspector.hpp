#pragma once

#include "chimp/play/job.hpp"
#include "chimp/solve/study.hpp"

#include <string>

namespace chimp::edit {

/// The first thing that keeps a draft from being a level, in words for one who draws it.
std::optional<std::string> first_flaw(const Puzzle& puzzle);

/// What is known of a draft so far. What is empty is still to come, or too big to tell.
struct Findings {
    Puzzle puzzle;
    std::string trouble; ///< Why it is no level yet, or why it cannot be won.
    std::optional<solve::Answer> answer;
    std::optional<std::size_t> positions;
    std::size_t lost = 0;
    std::optional<std::vector<solve::Technique>> needs;
    std::optional<std::vector<solve::Piece>> useless;

    std::optional<int> par() const;
};

/// Studies a draft in the background, the quick questions first.
class Inspector {
public:
    explicit Inspector(play::Wake wake) : job_(std::move(wake)) {}

    /// Collects finished work, and starts afresh if the board has changed.
    void follow(const Puzzle& puzzle);

    /// Stops work until the next follow().
    void rest() { job_.cancel(); }

    bool working() const { return job_.busy(); }
    const Findings& findings() const { return findings_; }

private:
    Findings findings_;
    std::size_t answered_ = 0; ///< How many of the questions.
    play::Job<Findings> job_;
};

} // namespace chimp::edit
