#pragma once

#include "kit/board_controller.hpp"

namespace chimp::ui {

/// Decides when the player learns what the session already knows. A win or a dead end is announced
/// when its move's animation ends. A win also waits until it is saved, or until a notice has said
/// that the disk is slow.
class Announcer {
public:
    Announcer(const Environment& env, Cues& cues, bool is_test_play)
        : env_(env), cues_(cues), is_test_play_(is_test_play) {}

    /// Records that the player has changed the position, and when the animation of that will end.
    void moved(Seconds settles_at);

    /// Makes any announcement that is due. Returns true if the player's last move raised Fewest.
    bool advance(const session::AttemptStatus& status, bool is_saving_win, Seconds settles_at);

    /// Returns the time at which advance() next has something to do.
    Seconds next_due(const session::AttemptStatus& status, Seconds settles_at) const;

    /// Returns the state that the player should see, in which an unannounced win is not yet a win.
    session::AttemptStatus as_announced(session::AttemptStatus status) const;

    /// Returns when the chimp begins to cheer the win, or minus infinity if there is no win.
    Seconds cheer_time(const session::AttemptStatus& announced) const {
        return announced.won ? moved_at_ : -never;
    }
    Seconds fewest_rose_at() const { return fewest_rose_at_; }

private:
    void announce_win_if_saved(bool is_saving);
    std::optional<Cue> cue_to_announce(const session::AttemptStatus& announced) const;

    const Environment& env_;
    Cues& cues_;
    bool is_test_play_;
    Seconds moved_at_ = -never;
    bool is_win_announced_ = false;
    std::optional<Cue> announced_;
    std::optional<int> last_fewest_;
    Seconds fewest_rose_at_ = -never;
    bool has_explained_unproved_ = false;
};

} // namespace chimp::ui
