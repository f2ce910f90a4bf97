#pragma once

#include "chimp/solve/farthest.hpp"
#include "chimp/solve/pins.hpp"

#include <cstdint>

namespace chimp::deal {

/// Runs the solver and adds up its work, so that the dealer can stop without reading a clock. Work
/// is counted in positions, as the rules define them, so it is the same on every machine.
class Searcher {
public:
    /// The budget applies to each search separately. `method` is used only for par and pins.
    explicit Searcher(solve::Budget budget, solve::Method method = solve::Method::mapper)
        : budget_(budget), method_(method) {}

    solve::Par par(const Puzzle& puzzle, int at_most = solve::any_length);

    /// Returns the shortest answer, or no moves if none is found.
    std::vector<Move> answer(const Puzzle& puzzle);

    std::optional<solve::Map> map(const Puzzle& puzzle);

    /// Finds the farthest places for rings, within `positions` instead of the usual budget.
    std::optional<solve::Farthest> farthest(const Puzzle& puzzle, int at_most,
                                            std::size_t positions,
                                            const std::vector<solve::Idea>& needs = {});

    solve::PinCheck check(const Puzzle& puzzle, const solve::Pins& pins);

    /// Counts work that was done without a search.
    void add_work(std::size_t positions) { work_ += positions; }

    solve::Budget budget() const { return budget_; }
    std::uint64_t work() const { return work_; }
    bool cancelled() const { return is_cancelled(budget_); }

private:
    void charge(std::size_t positions);

    solve::Budget budget_;
    solve::Method method_;
    std::uint64_t work_ = 0;
};

} // namespace chimp::deal
