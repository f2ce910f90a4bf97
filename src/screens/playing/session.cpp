#include "playing/session.hpp"

namespace chimp::screens {
namespace {

constexpr Seconds pause_after_dead_end = 0.8;
constexpr Seconds between_played_moves = 0.9;
constexpr Seconds pause_on_rise = 2.5;

} // namespace

Session::Session(Context& context, Stage stage, std::unique_ptr<Table> table)
    : context_(context), stage_(std::move(stage)), table_(std::move(table)) {
    if (stage_.remembered) {
        table_->restore(context_.progress.attempt(stage_.place.board).value_or(noticed_));
    }
    noticed_ = table_->history().saved();
}

void Session::advance() {
    run_playback();
    table_->advance();
    if (playback_) {
        return;
    }
    notice_change();
    if (hint_wanted_ || (backing_out_ && prospect().lost)) {
        give_hint();
    }
    record_win();
    announce();
}

Seconds Session::due() const {
    if (playback_) {
        return playback_->next_at;
    }
    return !announced_ && (won() || warns()) ? table_->settles_at() : never;
}

void Session::notice_change() {
    const files::SavedAttempt& attempt = table_->history().saved();
    if (attempt == noticed_) {
        return;
    }
    if (attempt.steps != noticed_.steps || attempt.done != noticed_.done) {
        hint_ = {};
        hint_reply_ = {};
        hint_wanted_ = false;
        backing_out_ = false;
        recorded_.reset();
        won_at_ = table_->settles_at();
    }
    noticed_ = attempt;
    if (stage_.remembered && !table_->won()) {
        context_.progress.keep_attempt(stage_.place.board, attempt);
    }
}

/// A quick player can win before par is known, so the win is recorded again when it is.
void Session::record_win() {
    if (!won() || !stage_.remembered) {
        return;
    }
    const play::History& history = table_->history();
    const files::Result win{static_cast<int>(history.moves_made(history.done())), par(),
                            history.hinted()};
    if (!recorded_ || (win.par && !recorded_->par)) {
        context_.progress.record_win(stage_.place.board, win);
        recorded_ = win;
    }
}

void Session::announce() {
    if (!won() && !warns()) {
        announced_.reset();
        return;
    }
    const Cue news = won() ? Cue::win : Cue::dead_end;
    if (announced_ != news && context_.now >= table_->settles_at()) {
        context_.sound(news);
        announced_ = news;
    }
}

bool Session::warns() const {
    return context_.settings().dead_end_warnings && prospect().lost;
}

void Session::rewind(Rewind how, Cue cue, void (play::History::*step)()) {
    const std::size_t was_done = table_->history().done();
    (table_->history().*step)();
    if (table_->history().done() != was_done) {
        table_->rewound(how, was_done);
        context_.sound(cue);
    }
}

void Session::undo(bool repeat) {
    if ((repeat && context_.now < repeats_from_) || table_->drop_hold()) {
        return;
    }
    const bool warned = warns();
    rewind(Rewind::undo, Cue::undo, &play::History::undo);
    if (warned && !warns()) {
        repeats_from_ = context_.now + pause_after_dead_end;
    }
}

void Session::redo() {
    table_->drop_hold();
    rewind(Rewind::redo, Cue::redo, &play::History::redo);
}

void Session::restart() {
    table_->drop_hold();
    if (won()) {
        // The win is recorded, so this is a fresh attempt: one that can clear a mark for hints.
        table_->restore({});
        context_.sound(Cue::undo);
    } else {
        rewind(Rewind::jump, Cue::undo, &play::History::restart);
    }
}

void Session::hint() {
    hint_wanted_ = in_play();
}

void Session::give_hint() {
    play::History& history = table_->history();
    if (prospect().lost) {
        leave_dead_end();
        return;
    }
    const std::vector<std::string> answer = table_->answer(history.done());
    hint_wanted_ = answer.empty() && table_->working();
    if (answer.empty()) {
        hint_reply_ = hint_wanted_ ? Speech{"Let me think…"}
                                   : Speech{"Too big for me", "I can’t see a win from here yet."};
        return;
    }
    table_->back_out();
    hint_ = {std::min(hint_.step + 1, 2), answer.front()};
    hint_reply_ = {};
    history.set_hinted(true);
    context_.sound(Cue::hint);
    notice_change();
}

void Session::leave_dead_end() {
    play::History& history = table_->history();
    hint_wanted_ = false;
    backing_out_ = false;
    table_->drop_hold();
    const std::size_t was_done = history.done();
    while (prospect().lost && !history.at_start(history.done())) {
        history.undo();
    }
    if (history.done() == was_done) {
        hint_reply_ = {"No hint can help", "This board cannot be won at all."};
        return;
    }
    history.set_hinted(true);
    table_->rewound(Rewind::jump, was_done);
    table_->advance();
    context_.sound(Cue::hint);
    notice_change();
    backing_out_ = true;
    hint_reply_ = prospect().fewest ? Speech{"Back on track", "You can still win from here."}
                                    : Speech{"Out of the dead end", "Let’s try from here."};
}

std::vector<Rise> Session::rises() const {
    const play::History& history = table_->history();
    const std::size_t made = history.moves_made(history.done());
    std::vector<Rise> found;
    std::optional<int> before = par();
    for (std::size_t move = 1; move <= made; ++move) {
        const std::optional<int> after = table_->prospect(history.done() - made + move).fewest;
        if (before && after && *after > *before) {
            found.push_back({move, *after});
        }
        before = after;
    }
    return found;
}

void Session::watch_answer() {
    begin_playback(table_->answer(0), false);
}

void Session::review() {
    begin_playback(table_->history().moves(), true);
}

void Session::begin_playback(std::vector<std::string> moves, bool own_moves) {
    if (!won() || moves.empty()) {
        return;
    }
    playback_ = Playback{.attempt = table_->history().saved(),
                         .moves = std::move(moves),
                         .own_moves = own_moves,
                         .next_at = context_.now + between_played_moves};
    table_->restore({});
}

void Session::run_playback() {
    if (!playback_ || context_.now < playback_->next_at) {
        return;
    }
    if (playback_->played == playback_->moves.size()) {
        stop_playback();
        return;
    }
    const std::size_t rises_before = rises().size();
    table_->play(playback_->moves[playback_->played++]);
    const bool lingers = rises().size() > rises_before || table_->won();
    playback_->next_at = std::max(context_.now, table_->settles_at()) +
                         (lingers ? pause_on_rise : between_played_moves);
}

void Session::toggle_pause() {
    if (playback_) {
        playback_->next_at = paused() ? context_.now : never;
    }
}

void Session::stop_playback() {
    if (playback_) {
        table_->restore(playback_->attempt);
        playback_.reset();
    }
}

} // namespace chimp::screens
