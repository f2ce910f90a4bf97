#pragma once

#include "chimp/solve/budget.hpp"

namespace chimp::solve {

/// The extra cost, in visited positions, of finding or storing a position in a hash table.
inline constexpr std::size_t look_up_cost = 1;

/// Counts the positions that the bounded search visits, as a deterministic substitute for a clock.
class NodeBudget {
public:
    explicit NodeBudget(Budget budget) : budget_(budget) {}

    /// Returns false if the budget is now exhausted, or if the search has been cancelled.
    bool spend(std::size_t positions = 1) {
        spent_ += positions;
        is_spent_ = is_spent_ || spent_ > budget_.positions || is_cancelled(budget_);
        return !is_spent_;
    }

    /// Once the budget is exhausted, a search that finds no win has not proved that there is none.
    bool is_spent() const { return is_spent_; }

    /// Ends the search as if the budget were exhausted.
    void give_up() { is_spent_ = true; }

    std::size_t spent() const { return spent_; }

    /// Lets the search continue until the total spent reaches `positions`.
    void extend_to(std::size_t positions) {
        budget_.positions = positions;
        is_spent_ = false;
        spend(0);
    }

private:
    Budget budget_;
    std::size_t spent_ = 0;
    bool is_spent_ = false;
};

} // namespace chimp::solve
