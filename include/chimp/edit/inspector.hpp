#pragma once

#include "chimp/session/job.hpp"
#include "chimp/solve/cause.hpp"
#include "chimp/solve/study.hpp"
#include "chimp/solve/ways.hpp"

#include <map>

namespace chimp::edit {

/// What is known of a draft so far. What is empty is still to come, or too big to tell.
struct Findings {
    Puzzle puzzle;
    solve::Pins pins;
    bool is_level = true; ///< Nothing is studied while it has flaws.
    std::optional<solve::Outlook> outlook;
    std::optional<solve::Cause> cause; ///< Why it cannot be won, where that is plain.
    std::optional<solve::PinCheck> pin_check;
    std::optional<std::size_t> positions;
    std::size_t lost = 0;
    std::optional<std::vector<solve::Technique>> needs;
    std::optional<std::vector<solve::Piece>> useless;

    /// A win without each technique that is pinned, or that the shortest answer uses, if there is
    /// one.
    std::map<solve::Technique, std::vector<Move>> avoiding;
    std::optional<solve::Ways> ways;

    std::optional<int> par() const;
};

/// Studies a draft in the background, the quick questions first.
class Inspector {
public:
    explicit Inspector(session::Wake wake) : job_(std::move(wake)) {}

    /// Collects finished work, and starts afresh if the board or its pins have changed.
    void follow(const Puzzle& puzzle, const solve::Pins& pins = {});

    /// Stops work until the next follow().
    void rest() { job_.cancel(); }

    bool working() const { return job_.busy(); }
    const Findings& findings() const { return findings_; }

private:
    Findings findings_;
    std::size_t answered_ = 0; ///< How many of the questions.
    session::Job<Findings> job_;
};

} // namespace chimp::edit
