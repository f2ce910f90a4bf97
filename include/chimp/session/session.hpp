#pragma once

#include "chimp/session/level_solver.hpp"
#include "chimp/session/sort_solver.hpp"

namespace chimp::session {

enum class ChangeKind : std::uint8_t {
    move,
    undo,
    redo,
    restart,
    hint,    ///< A hint was given, and the position is unchanged.
    retreat, ///< A hint undid moves to get out of a dead end.
    swap,    ///< A playback began or ended, so a different attempt is displayed.
};

/// What has just happened to the displayed attempt.
template <class Game>
struct Change {
    ChangeKind kind = ChangeKind::move;
    typename Game::Position before;
    typename Game::Position after;
    std::optional<typename Game::Move> move; ///< The move between the two positions, if any.
};

/// The result of asking for a hint. It remains until the position changes.
enum class Hint : std::uint8_t {
    none,
    piece, ///< The hint shows only which ball or tube to move.
    move,
    thinking,
    out_of_reach, ///< The solver has given up.
    unwinnable,
    back_on_track,   ///< Moves were undone, to a position that is proved winnable.
    out_of_dead_end, ///< Moves were undone, to a position that is not solved yet.
};

enum class Playback : std::uint8_t {
    none,
    answer, ///< A shortest answer.
    review, ///< The moves of the win that the player has just made.
    shared, ///< Someone else's moves.
    best,   ///< The moves of the player's best win, from the save.
};

/// A move after which Fewest was higher than before.
struct CostlyMove {
    int move = 0; ///< The move's number, counted from 1.
    int fewest = 0;
};

/// A snapshot of the displayed attempt for the UI, in terms that both games share.
struct AttemptStatus {
    int moves = 0;
    FewestBounds start; ///< Fewest at the start, which is par.
    FewestBounds now;
    int at_least = 0; ///< A lower bound on Fewest, which does not reveal a dead end.
    bool won = false; ///< A win during a playback does not count.
    bool hinted = false;
    bool can_undo = false;
    bool can_redo = false;
    Hint hint = Hint::none;
    Playback playback = Playback::none;
    bool working = false;

    /// Returns true if the solver has stopped without finding an exact value for Fewest.
    bool is_unproved() const { return !working && !now.fewest && !now.lost; }
    bool in_play() const { return !won && playback == Playback::none; }
};

/// Owns an attempt, with its live solver, hints and playbacks, and never reads a clock. Each method
/// that alters the displayed attempt returns the change, or nothing if it had no effect.
template <class Game>
class Session {
public:
    using Move = typename Game::Move;
    using MaybeChange = std::optional<Change<Game>>;

    Session(Attempt<Game> attempt, const Wake& wake);

    /// Returns the displayed attempt: the player's own, or a temporary one during a playback.
    const Attempt<Game>& attempt() const { return replay_ ? replay_->scratch : own_; }
    const typename Game::Solver& solver() const { return solver_; }
    AttemptStatus status() const;
    std::vector<CostlyMove> costly_moves() const;

    /// Returns how many steps had been played at the last position that is not known to be lost.
    std::size_t last_winnable() const;

    /// Returns the move that the hint points to. In a review, it is the move that was missed.
    std::optional<Move> hinted_move() const { return hinted_move_; }

    /// Collects the solver's work, and gives a pending hint as soon as one is available.
    MaybeChange advance();

    /// Stops the solver and frees its memory, until the next advance().
    void suspend() { solver_.suspend(); }

    /// Plays legal moves in order. The returned change describes only the last of them.
    MaybeChange play(const std::vector<Move>& moves);
    MaybeChange undo();
    MaybeChange redo();

    /// After a win this begins a fresh attempt, so that the player can win again without hints.
    MaybeChange restart();

    void ask_for_hint() { hint_wanted_ = status().in_play(); }

    /// After a win, starts to play back either a shortest answer or the player's own moves.
    MaybeChange begin_playback(Playback which);

    /// Starts to play back legal moves from elsewhere. This is allowed at any time.
    MaybeChange watch(Playback which, std::vector<Move> moves);

    /// Plays the playback's next move, or ends the playback if there is none.
    MaybeChange step_playback();
    MaybeChange end_playback();

private:
    struct Replay {
        Playback which;
        std::vector<Move> moves;
        Attempt<Game> scratch;
        std::vector<CostlyMove> costly_moves; ///< All the costly moves of a review.
    };

    FewestBounds fewest_bounds(std::size_t done) const {
        return solver_.fewest_bounds(attempt(), done);
    }
    bool is_lost() const { return fewest_bounds(attempt().done()).lost; }
    Change<Game> record_change(ChangeKind kind, typename Game::Position before,
                               std::optional<Move> move = std::nullopt);
    MaybeChange with_review_hint(Change<Game> change);
    MaybeChange give_hint();
    MaybeChange leave_dead_end();

    Attempt<Game> own_;
    std::optional<Replay> replay_;
    typename Game::Solver solver_;
    Hint hint_ = Hint::none;
    std::optional<Move> hinted_move_;
    bool hint_wanted_ = false;
};

extern template class Session<LevelGame>;
extern template class Session<SortGame>;

} // namespace chimp::session
