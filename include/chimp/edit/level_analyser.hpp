#pragma once

#include "chimp/session/job.hpp"
#include "chimp/solve/cause.hpp"
#include "chimp/solve/study.hpp"
#include "chimp/solve/ways.hpp"

#include <array>
#include <map>
#include <span>

namespace chimp::edit {

/// What the solver has found out about a draft so far. An empty member is either still being
/// computed, or could not be computed because the level is too big.
struct LevelAnalysis {
    Puzzle puzzle;
    solve::Pins pins;
    bool is_level = true; ///< False if the draft has flaws, which stops all analysis.
    std::optional<solve::SearchResult> search_result;
    std::optional<solve::LossCause> cause; ///< A simple reason why the level cannot be won.
    std::optional<solve::PinCheck> pin_check;
    std::optional<std::size_t> positions;
    std::size_t dead_ends = 0;
    std::optional<std::vector<solve::Technique>> needs;
    std::optional<std::vector<solve::Idea>> ideas; ///< The other ideas that every win uses.
    std::optional<std::vector<solve::Piece>> useless;

    /// Holds a win that avoids the idea, where one exists, for each idea that is pinned and each
    /// technique that the shortest answer uses.
    std::map<solve::Idea, std::vector<Move>> wins_without;
    std::optional<solve::Ways> ways;

    std::optional<int> par() const;

    /// Returns true if the idea is known to be needed.
    bool is_needed(solve::Idea idea) const;
};

/// The budgets of the searches for par, in turn. The largest keeps a search within 1 GiB.
inline constexpr std::array<std::size_t, 4> par_budgets{solve::Budget{}.positions, 8'000'000,
                                                        16'000'000, 30'000'000};

/// A phone closes a page that takes much memory.
inline constexpr std::span<const std::size_t> browser_par_budgets = std::span(par_budgets).first(2);

/// Analyses a draft in the background, in stages, with the quickest first. If its par is still
/// unproved after those, it can keep thinking, which is to search again with larger budgets.
class LevelAnalyser {
public:
    /// The stages have the first budget. The budgets must outlive the analyser.
    explicit LevelAnalyser(session::Wake wake, std::span<const std::size_t> budgets = par_budgets)
        : budgets_(budgets), job_(std::move(wake)) {}

    /// Collects finished work, and starts afresh if the board or its pins have changed.
    void update(const Puzzle& puzzle, const solve::Pins& pins, bool may_keep_thinking);

    /// Stops the background work until update() is next called.
    void pause() { job_.cancel(); }

    /// Returns true while the stages run, but not while it keeps thinking.
    bool working() const { return job_.busy() && has_stages_left(); }
    bool keeps_thinking() const { return job_.busy() && !has_stages_left(); }
    const LevelAnalysis& analysis() const { return analysis_; }

private:
    using Stage = void (*)(LevelAnalysis&, solve::Budget);

    bool has_stages_left() const;
    void collect(LevelAnalysis analysis);
    void start(Stage stage, std::size_t positions);

    std::span<const std::size_t> budgets_;
    LevelAnalysis analysis_;
    std::size_t stages_done_ = 0;
    std::size_t next_budget_ = 1;
    session::Job<LevelAnalysis> job_;
};

} // namespace chimp::edit
