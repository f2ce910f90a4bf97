#pragma once

#include "chimp/files/settings.hpp"
#include "chimp/play/attempt.hpp"
#include "chimp/screens/view.hpp"

#include <map>

namespace chimp::test {

/// Holds what a play screen shows against the rules and a search of its own, with no map.
class Referee {
public:
    /// What is wrong with the view; empty if nothing is.
    std::string fault(const screens::View& view, const files::Settings& settings);

    std::size_t positions_solved() const { return solved_.size(); }

private:
    bool is_too_big(const screens::PlayFacts& facts);

    std::map<std::string, bool> too_big_;          ///< By board.
    std::map<std::string, play::Prospect> solved_; ///< By board and moves.
};

} // namespace chimp::test
