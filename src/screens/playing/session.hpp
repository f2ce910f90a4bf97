#pragma once

#include "playing/table.hpp"

namespace chimp::screens {

/// Which board is being played, and where it leads.
struct Stage {
    files::Place place; ///< Its name is the title.
    std::string number; ///< Goes before the title; may be empty.
    std::string tip;
    std::function<void(Context&)> next; ///< After a win. Without it, the screen closes.
    std::string next_text = "Next";
    bool remembered = true; ///< False for a draft: no attempt, win or place is saved.
};

/// A move after which Fewest was higher than before.
struct Rise {
    std::size_t move = 0; ///< Counted from 1.
    int fewest = 0;
};

/// A sitting at one table: undo, hints, the dead end, the win, playbacks and saving.
class Session {
public:
    Session(Context& context, Stage stage, std::unique_ptr<Table> table);

    const Stage& stage() const { return stage_; }
    Table& table() const { return *table_; }

    /// Call it whenever time has passed or the table has had input.
    void advance();

    /// When advance() next has something to do.
    Seconds due() const;

    void undo(bool repeat);
    void redo();
    void restart();
    void hint();

    /// After a win: plays back a shortest answer, or the player's own moves.
    void watch_answer();
    void review();
    void toggle_pause();
    void stop_playback();

    bool playing_back() const { return playback_.has_value(); }
    bool paused() const { return playback_ && playback_->next_at == never; }
    bool reviewing() const { return playback_ && playback_->own_moves; }
    bool won() const { return !playback_ && table_->won(); }
    bool in_play() const { return !playback_ && !table_->won(); }

    /// When the win was, or will be, seen.
    Seconds won_at() const { return won_at_; }

    std::optional<int> par() const { return table_->prospect(0).fewest; }
    play::Prospect prospect() const { return table_->prospect(table_->history().done()); }

    /// True at a dead end that the player wants to be told of.
    bool warns() const;

    std::vector<Rise> rises() const;

    const Hint& shown_hint() const { return hint_; }

    /// What came of asking for a hint, when that was not a move.
    const Speech& hint_reply() const { return hint_reply_; }

private:
    struct Playback {
        files::SavedAttempt attempt; ///< To go back to.
        std::vector<std::string> moves;
        bool own_moves = false;
        std::size_t played = 0;
        Seconds next_at = 0;
    };

    void rewind(Rewind how, Cue cue, void (play::History::*step)());
    void notice_change();
    void record_win();
    void announce();
    void give_hint();
    void leave_dead_end();
    void begin_playback(std::vector<std::string> moves, bool own_moves);
    void run_playback();

    Context& context_;
    Stage stage_;
    std::unique_ptr<Table> table_;
    files::SavedAttempt noticed_;
    std::optional<files::Result> recorded_;
    Seconds won_at_ = -never;
    std::optional<Cue> announced_;
    Seconds repeats_from_ = -never;
    Hint hint_;
    bool hint_wanted_ = false;
    bool backing_out_ = false; ///< A hint led here, and goes further back if this proves lost too.
    Speech hint_reply_;
    std::optional<Playback> playback_;
};

} // namespace chimp::screens
