#pragma once

#include "chimp/files/settings.hpp"
#include "chimp/session/attempt.hpp"
#include "chimp/ui/view.hpp"

#include <map>

namespace chimp::test {

/// Holds what a play screen shows against the rules and a search of its own, made afresh.
class Referee {
public:
    /// What is wrong with the view; empty if nothing is.
    std::string fault(const ui::View& view, const files::Settings& settings);

    std::size_t positions_solved() const { return solved_.size(); }

private:
    std::map<std::string, session::FewestBounds> solved_; ///< By board and moves.
};

} // namespace chimp::test
