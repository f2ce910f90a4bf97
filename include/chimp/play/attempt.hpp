#pragma once

#include "chimp/play/history.hpp"

#include <cassert>
#include <optional>
#include <utility>

namespace chimp::play {

/// A history with the position after each step, for either game. `Rules` is a value that gives the
/// types Position and Move, and start(), is_legal(position, move), after(position, move),
/// is_won(position), write(move) and read(text). If it also gives continues(a, b) and
/// joined(a, b), such a pair of moves counts as one.
template <class Rules>
class Attempt {
public:
    using Position = typename Rules::Position;
    using Move = typename Rules::Move;

    explicit Attempt(Rules rules) : rules_(std::move(rules)), start_(rules_.start()) {}

    const Rules& rules() const { return rules_; }

    /// Undo, redo and restart are the history's own.
    History& history() { return history_; }
    const History& history() const { return history_; }

    /// Once this many steps are done.
    const Position& position(std::size_t done) const {
        return history_.at_start(done) ? start_ : after_step_[done - 1];
    }

    const Position& position() const { return position(history_.done()); }
    bool won() const { return rules_.is_won(position()); }

    /// The move that led to position(done), if a move did.
    std::optional<Move> last_move(std::size_t done) const {
        return history_.at_start(done) ? std::nullopt
                                       : rules_.read(history_.saved().steps[done - 1]);
    }

    /// The move must be legal.
    void play(Move move) {
        assert(rules_.is_legal(position(), move));
        if constexpr (requires { rules_.continues(move, move); }) {
            const std::optional<Move> last = last_move(history_.done());
            if (last && rules_.continues(*last, move)) {
                history_.retract();
                if (const std::optional<Move> both = rules_.joined(*last, move)) {
                    add(*both);
                }
                return;
            }
        }
        add(move);
    }

    /// Takes up a saved attempt, as far as its steps are legal.
    void restore(const files::SavedAttempt& saved) {
        history_ = {};
        history_.set_hinted(saved.hinted);
        for (const std::string& step : saved.steps) {
            const std::optional<Move> move = rules_.read(step);
            if (step == files::restart_step) {
                history_.add(step);
            } else if (move && rules_.is_legal(position(), *move)) {
                add(*move);
            } else {
                break;
            }
        }
        while (history_.done() > saved.done) {
            history_.undo();
        }
    }

private:
    void add(Move move) {
        Position next = rules_.after(position(), move);
        after_step_.resize(history_.done(), start_);
        after_step_.push_back(std::move(next));
        history_.add(rules_.write(move));
    }

    Rules rules_;
    Position start_;
    History history_;
    std::vector<Position> after_step_; ///< Never read for a restart.
};

/// What the solver knows of one position of an attempt. With neither set, nothing is proved yet.
struct Prospect {
    std::optional<int> fewest;
    bool lost = false;

    friend bool operator==(const Prospect&, const Prospect&) = default;
};

} // namespace chimp::play
