#pragma once

#include "chimp/files/save.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace chimp::play {

/// The steps of an attempt at either game, as text. A step is a move or a restart, and any number
/// of them can be undone and redone.
class History {
public:
    /// How many steps are in force.
    std::size_t done() const { return saved_.done; }

    /// True if no move counts once this many steps are done.
    bool at_start(std::size_t done) const;

    /// The moves that count, which are those since the last restart.
    std::vector<std::string> moves() const;
    std::size_t moves_made(std::size_t done) const;

    bool can_undo() const { return saved_.done > 0; }
    bool can_redo() const { return saved_.done < saved_.steps.size(); }
    bool can_restart() const { return !at_start(saved_.done); }

    /// Each does nothing when it cannot.
    void undo();
    void redo();
    void restart();

    /// Adds a step after those in force, and forgets the undone ones.
    void add(std::string step);

    /// Forgets the last step in force, and the undone ones.
    void retract();

    bool hinted() const { return saved_.hinted; }
    void set_hinted(bool hinted) { saved_.hinted = hinted; }

    const files::SavedAttempt& saved() const { return saved_; }

private:
    files::SavedAttempt saved_;
};

} // namespace chimp::play
