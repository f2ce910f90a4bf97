#pragma once

#include "chimp/files/save.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

namespace chimp::session {

/// Proved bounds on Fewest: no finish is shorter than `least`, and some finish takes `most`.
struct Range {
    int least = 0;
    int most = 0;

    friend bool operator==(const Range&, const Range&) = default;
};

/// What is proved about Fewest at one position of an attempt. At most one field is set.
struct FewestBounds {
    std::optional<int> fewest;
    bool lost = false;
    std::optional<Range> range; ///< Set when a win is known but may not be the shortest.

    friend bool operator==(const FewestBounds&, const FewestBounds&) = default;
};

/// The history of one board of either game. A step is a move or a restart, and any number of them
/// can be undone and redone. `Game` is a LevelGame or a SortGame.
template <class Game>
class Attempt {
public:
    using Position = typename Game::Position;
    using Move = typename Game::Move;

    explicit Attempt(Game game) : game_(std::move(game)), steps_{{std::nullopt, game_.start()}} {}

    /// Restores a saved attempt, stopping at the first step that is not legal.
    Attempt(Game game, const files::SavedAttempt& saved) : Attempt(std::move(game)) {
        hinted = saved.hinted;
        for (const std::string& text : saved.steps) {
            const std::optional<Move> move = Game::read(text);
            if (move ? !game_.is_legal(position(), *move) : text != files::restart_step) {
                break;
            }
            add(move);
        }
        done_ = std::min(done_, saved.done);
    }

    files::SavedAttempt saved() const {
        files::SavedAttempt all{.done = done_, .hinted = hinted};
        for (std::size_t step = 1; step < steps_.size(); ++step) {
            const std::optional<Move> move = last_move(step);
            all.steps.push_back(move ? name(*move) : std::string(files::restart_step));
        }
        return all;
    }

    const Game& game() const { return game_; }

    /// Returns how many steps have been played and not undone.
    std::size_t done() const { return done_; }

    /// Returns the position after the first `done` steps.
    const Position& position(std::size_t done) const { return steps_[done].position; }
    const Position& position() const { return position(done_); }
    bool won() const { return game_.is_won(position()); }

    /// Returns the move that led to position(done), or nothing at the start or after a restart.
    std::optional<Move> last_move(std::size_t done) const { return steps_[done].move; }

    /// Returns the moves among the first `done` steps that come after the last restart.
    std::vector<Move> moves(std::size_t done) const {
        std::vector<Move> made;
        for (; last_move(done); --done) {
            made.push_back(*last_move(done));
        }
        return {made.rbegin(), made.rend()};
    }

    std::vector<Move> moves() const { return moves(done_); }

    /// Plays a legal move. If it continues the previous move, the two are merged into one step.
    void play(Move move) {
        assert(game_.is_legal(position(), move));
        const std::optional<Move> last = last_move(done_);
        if (!last || !Game::continues(*last, move)) {
            add(move);
            return;
        }
        --done_;
        forget_undone();
        if (const std::optional<Move> both = Game::joined(*last, move)) {
            add(both);
        }
    }

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ + 1 < steps_.size(); }
    bool can_restart() const { return last_move(done_).has_value(); }

    /// Undo, redo and restart do nothing when they are not possible.
    void undo() { done_ -= can_undo() ? 1 : 0; }
    void redo() { done_ += can_redo() ? 1 : 0; }

    void restart() {
        if (can_restart()) {
            add(std::nullopt);
        }
    }

    bool hinted = false;

private:
    struct HistoryStep {
        std::optional<Move> move;
        Position position; ///< The position after this step.
    };

    void add(std::optional<Move> move) {
        forget_undone();
        steps_.push_back({move, move ? game_.after(position(), *move) : game_.start()});
        ++done_;
    }

    void forget_undone() { steps_.resize(done_ + 1); }

    Game game_;
    std::vector<HistoryStep> steps_; ///< The first entry holds the starting position.
    std::size_t done_ = 0;
};

} // namespace chimp::session
