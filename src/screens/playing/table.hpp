#pragma once

#include "screen.hpp"

#include "chimp/play/attempt.hpp"

namespace chimp::screens {

struct Speech {
    std::string title;
    std::string text;

    bool empty() const { return title.empty() && text.empty(); }
};

/// The hint on show.
struct Hint {
    int step = 0; ///< 0 for none, 1 for which ball or tube, 2 for which move.
    std::string move;
};

/// What the screen around a table has decided, for the table to show.
struct Guidance {
    Hint hint;
    bool dead_end = false; ///< It is being said.
    bool in_play = true;   ///< False after the win, and while a playback runs.
};

enum class Rewind : std::uint8_t { undo, redo, jump };

/// One game's board, with its attempt, its solver, its input and its animation. The PlayScreen
/// around it does all that the games share. Moves pass between the two as text.
class Table {
public:
    Table() = default;
    virtual ~Table() = default;
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    /// "play" or "sort".
    virtual std::string screen_name() const = 0;

    virtual play::History& history() = 0;
    virtual bool won() const = 0;
    virtual void restore(const files::SavedAttempt& saved) = 0;

    /// Makes a legal move, and shows it being made.
    virtual void play(const std::string& move) = 0;

    /// The history was moved from `was_done` steps by other hands: animate the difference.
    virtual void rewound(Rewind how, std::size_t was_done) = 0;

    /// What is proved of the position after `done` steps. For 0, its fewest is par.
    virtual play::Prospect prospect(std::size_t done) const = 0;

    /// The moves that finish in the fewest from the position after `done` steps, if known.
    virtual std::vector<std::string> answer(std::size_t done) const = 0;

    /// Collects the solver's results, sets it to work, and runs the animation. Called after every
    /// change of position.
    virtual void advance() = 0;

    /// The screen is covered: stop the solver and free its memory, until the next advance().
    virtual void rest() = 0;
    virtual bool working() const = 0;

    /// When the last move is seen to end. The win and a dead end are announced then.
    virtual Seconds settles_at() const = 0;

    virtual void point(const Pointer& pointer) = 0;

    /// Arrows, next, previous and confirm.
    virtual void steer(Command command) = 0;

    /// Lets go of what is held, to no effect. True if there was something.
    virtual bool drop_hold() = 0;

    /// The back key. True if it was used, so that the screen stays.
    virtual bool back_out() { return drop_hold(); }

    /// The largest size, within the room, that the board would fill.
    virtual Size size_within(Size room) const = 0;

    /// `box` has that size, and point() refers to the last one given.
    virtual void show(Page& page, Rect box, const Guidance& guidance) = 0;

    /// Where the chimp should look.
    virtual std::optional<Point> action_at() const = 0;

    virtual std::string hint_words(const Hint& hint) const = 0;
    virtual std::string dead_end_words() const = 0;

    /// A word on what the hand is doing, such as why two balls will not mix. Usually empty.
    virtual Speech remark() const { return {}; }

    /// What the copy chord copies: a share code, or a board's text.
    virtual std::string shared_text() const = 0;
};

} // namespace chimp::screens
