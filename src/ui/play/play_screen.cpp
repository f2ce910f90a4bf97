#include "play/play_screen.hpp"

#include "board/level_controller.hpp"
#include "kit/parts.hpp"
#include "play/announcer.hpp"
#include "play/fewest_visibility.hpp"
#include "play/level_watch.hpp"
#include "play/play_header.hpp"
#include "play/play_parts.hpp"
#include "play/round_record.hpp"
#include "play/teacher.hpp"
#include "play/text_to_copy.hpp"
#include "tubes/sort_controller.hpp"

#include "chimp/modes/daily.hpp"
#include "chimp/rules/notation.hpp"

namespace chimp::ui {
namespace {

using session::Playback;

constexpr Seconds pause_after_dead_end = 0.8;
constexpr Seconds between_played_moves = 0.9;
constexpr Seconds pause_on_rise = 2.5;

/// Returns nothing for a move, whose animation makes its own sounds, and for a silent swap.
std::optional<Cue> cue_for(session::ChangeKind kind) {
    switch (kind) {
    case session::ChangeKind::undo:
    case session::ChangeKind::restart:
        return Cue::undo;
    case session::ChangeKind::redo:
        return Cue::redo;
    case session::ChangeKind::hint:
    case session::ChangeKind::retreat:
        return Cue::hint;
    default:
        return std::nullopt;
    }
}

/// Passes the board's moves to the session, and each resulting change to the board, the sound and
/// the save. It also times the moves of a playback, as the session has no clock.
template <BoardController Controller>
class PlayScreen final : public Screen {
public:
    using Game = typename Controller::Game;

    PlayScreen(Host host, const modes::Profile& profile, files::Progress& progress,
               const session::Wake& wake, modes::Round round, Game game)
        : Screen(host), profile_(profile), round_(std::move(round)), record_(progress, round_),
          session_({std::move(game), record_.attempt()}, wake),
          board_(env(), cues(), session_.attempt()), watch_(round_.bookmark.path),
          announcer_(env(), cues(), round_.is_test_play()), header_(profile, round_, wake),
          teacher_(round_, progress, tr, cues()), chimp_(env()), best_win_(saved_win()) {
        if (const auto* const shared = std::get_if<modes::SharedWin>(&round_.context)) {
            pace_playback(session_.watch(Playback::shared, replayed(shared->moves).moves()));
        }
    }

    std::optional<Scene> scene() const override { return header_.scene(); }
    bool is_calmed() const override { return false; }

    void shown() override {
        record_.keep_bookmark();
        board_.demonstrate(round_.milestone() == modes::Milestone::first_levels);
        teacher_.explain_help_once(is_fewest_shown(), round_.milestone());
        advance();
    }

    void covered() override {
        follow(session_.end_playback());
        session_.suspend();
    }

    void interrupted() override { board_.drop_hold(); }

    void advance() override {
        header_.advance();
        if (playing_back() && env().now >= next_played_move_) {
            step_playback();
        }
        follow(session_.play(board_.advance(layout().board)));
        follow(session_.advance());
        follow_status();
        advance_chimp();
        if (const std::optional<modes::Round> changed = watch_.reloaded(round_, env().now)) {
            requests().replace(*changed);
            cues().notices.remark(tr("Reloaded"));
        }
    }

    void point(const Pointer& pointer) override {
        if (session_.status().in_play()) {
            follow(session_.play(board_.point(pointer, layout().board)));
        }
    }

    bool key(const KeyPress& press) override {
        const bool ends = round_.is_test_play() && is_test_play_key(press, env().settings.keys);
        if (ends) {
            requests().close();
        }
        return ends;
    }

    bool act(Command command) override {
        if (command.action == Action::watch_mine) {
            watch_best_win();
            return true;
        }
        if (playing_back()) {
            const bool stops = command.action == Action::back && !command.repeat;
            if (stops) {
                follow(session_.end_playback());
            }
            return stops;
        }
        switch (command.action) {
        case Action::undo:
            if (!command.repeat || env().now >= undo_repeats_from_) {
                undo();
            }
            return true;
        case Action::redo:
            board_.drop_hold();
            follow(session_.redo());
            return true;
        case Action::restart:
            if (!command.repeat) {
                board_.drop_hold();
                follow(session_.restart());
            }
            return true;
        case Action::hint:
            if (!command.repeat) {
                ask_for_hint();
            }
            return true;
        case Action::copy:
            copy_text(text_to_copy(round_, session_.attempt()),
                      tr("Copied this board. Paste it into the game to play it."));
            return true;
        default:
            return session_.status().in_play() && act_on_board(command);
        }
    }

    void lay_out(Page& page) const override {
        const PlayLayout places = layout();
        const session::AttemptStatus status = announcer_.as_announced(visible_status());
        const Activity activity = board_.activity(places.board);
        const Seconds cheered = announcer_.cheer_time(status);
        page.view.play = facts(status);
        page.view.working = status.working;
        page.view.saving = status.won != session_.status().won;
        board_.show(page.view, places.board, session_);
        add_confetti(page, cheered);
        page.header_width = places.header_width;
        header_.lay_out(
            page, {status.won ? moves_made() : std::vector<std::string>{}, names_of(best_win_)},
            teacher_.has_newcomer());
        add_counters(page, places, status, is_fewest_shown(), record_.best(),
                     announcer_.fewest_rose_at());
        const Reaction reaction = chimp_reaction(activity);
        add_chimp_and_bubble(page, places, reaction, chimp_, status.can_undo, cheered);
        if (wins_banana(status, round_.is_test_play())) {
            add_earned_banana(page, places, reaction.cheer, cheered, is_top_banana());
        }
        add_buttons(page, places, status);
        watch_.lay_out(page);
        page.view.wake_at(playing_back()
                              ? next_played_move_
                              : announcer_.next_due(session_.status(), activity.settles_at));
    }

private:
    PlayLayout layout() const {
        return play_layout(env(), [this](Size room) { return board_.size_within(room); });
    }

    bool is_fewest_shown() const {
        return shows_fewest(env().settings, round_, record_.best().has_value());
    }

    session::AttemptStatus visible_status() const {
        return is_fewest_shown() ? session_.status()
                                 : without_fewest(session_.status(), env().settings);
    }

    bool playing_back() const { return session_.status().playback != Playback::none; }
    Seconds settles_at() const { return board_.activity(layout().board).settles_at; }

    void follow(const std::optional<session::Change<Game>>& change) {
        if (!change) {
            return;
        }
        board_.follow(*change);
        if (const std::optional<Cue> cue = cue_for(change->kind)) {
            cues().sound(*cue);
        }
        if (!playing_back() && change->kind != session::ChangeKind::swap) {
            announcer_.moved(settles_at());
            teacher_.stop_speaking();
            record_.keep_attempt(session_.attempt().saved(), session_.attempt().won());
        }
    }

    void follow_status() {
        const session::AttemptStatus status = visible_status();
        if (status.won && record_.keep_win(result_of(status, moves_made()))) {
            best_win_ = saved_win();
        } else if (status.in_play()) {
            is_banana_new_ = can_earn_banana();
        }
        if (announcer_.advance(status, record_.is_saving_win(), settles_at())) {
            teacher_.explain_fewest_once();
        }
        const bool in_play = announcer_.as_announced(status).in_play();
        if (std::exchange(was_in_play_, in_play) != in_play) {
            set_focus("");
            streak_ = modes::streak_with(profile_, round_.bookmark);
        }
    }

    void advance_chimp() {
        const PlayLayout places = layout();
        const Activity activity = board_.activity(places.board);
        chimp_.advance(chimp_reaction(activity).mood, activity, places.chimp);
    }

    Reaction chimp_reaction(const Activity& activity) const {
        return reaction_to(session_, announcer_.as_announced(visible_status()), env(),
                           chimp_context(activity));
    }

    ChimpContext chimp_context(const Activity& activity) const {
        return {.remark = teacher_.speech().empty() ? activity.remark : teacher_.speech(),
                .hint = teacher_.shown_hint(),
                .tip = round_.text.tip_in(tr.language()),
                .board_code = round_.bookmark.board,
                .best = record_.best(),
                .streak = streak_,
                .is_in_pack = std::holds_alternative<modes::InPack>(round_.context),
                .is_banana_new = is_banana_new_,
                .is_top_banana = is_top_banana(),
                .is_test_play = round_.is_test_play(),
                .is_newcomer = teacher_.has_newcomer()};
    }

    bool is_top_banana() const { return round_.milestone() == modes::Milestone::top_banana; }

    bool can_earn_banana() const {
        const std::optional<files::Result> best = record_.best();
        return !round_.is_test_play() && !session_.status().hinted &&
               !(best && modes::earns_banana(*best));
    }

    void ask_for_hint() {
        if (!session_.status().in_play() || !teacher_.give_hint(can_earn_banana())) {
            teacher_.stop_speaking();
            cues().notices.dismiss_remark();
            session_.ask_for_hint();
        }
    }

    /// During play the focus stays on the board, as every button has a shortcut key of its own.
    bool act_on_board(Command command) {
        if (!is_navigation(command.action)) {
            return command.action == Action::back && board_.back_out();
        }
        set_focus("board");
        follow(session_.play(board_.steer(command, layout().board)));
        return true;
    }

    /// A held undo key pauses on leaving a dead end, so that it does not undo the good moves too.
    void undo() {
        if (board_.drop_hold()) {
            return;
        }
        const bool warned = shows_dead_end(env(), session_.status());
        follow(session_.undo());
        if (warned && !shows_dead_end(env(), session_.status())) {
            undo_repeats_from_ = env().now + pause_after_dead_end;
        }
    }

    session::Attempt<Game> replayed(const std::vector<std::string>& moves) const {
        return {session_.attempt().game(), {moves, moves.size()}};
    }

    /// Returns no moves unless those in the save really win, as a save may have been edited.
    std::vector<typename Game::Move> saved_win() const {
        const session::Attempt<Game> best =
            replayed(record_.best().value_or(files::Result{}).solution);
        return best.won() ? best.moves() : std::vector<typename Game::Move>{};
    }

    void watch_best_win() {
        if (!best_win_.empty()) {
            board_.drop_hold();
            pace_playback(session_.watch(Playback::best, best_win_));
        }
    }

    void begin_playback(Playback which) { pace_playback(session_.begin_playback(which)); }

    void pace_playback(const std::optional<session::Change<Game>>& begun) {
        follow(begun);
        next_played_move_ =
            env().now + (session_.hinted_move() ? pause_on_rise : between_played_moves);
    }

    void toggle_pause() { next_played_move_ = next_played_move_ == never ? env().now : never; }

    void step_playback() {
        const std::size_t costly_before = session_.costly_moves().size();
        follow(session_.step_playback());
        const bool is_worth_a_pause = session_.costly_moves().size() > costly_before ||
                                      session_.attempt().won() || session_.hinted_move();
        next_played_move_ = std::max(env().now, settles_at()) +
                            (is_worth_a_pause ? pause_on_rise : between_played_moves);
    }

    void go_on() {
        const auto next = round_.text.next_button.text.empty()
                              ? std::nullopt
                              : modes::next_after(profile_, round_.bookmark);
        next ? requests().go_on(*next) : requests().close();
    }

    std::vector<std::string> moves_made() const { return names_of(session_.attempt().moves()); }

    void add_buttons(Page& page, const PlayLayout& places,
                     const session::AttemptStatus& status) const {
        if (status.in_play()) {
            add_play_buttons(page, places, status, can_earn_banana() && !teacher_.has_free_hint());
        } else if (status.won) {
            add_win_buttons(page, places, status, !session_.costly_moves().empty(),
                            round_.text.next_button, calling(&PlayScreen::begin_playback),
                            calling(&PlayScreen::go_on));
        } else {
            add_playback_buttons(page, places, next_played_move_ == never,
                                 calling(&PlayScreen::toggle_pause));
        }
    }

    PlayFacts facts(const session::AttemptStatus& status) const {
        PlayFacts known{.level = header_.title(),
                        .code = round_.bookmark.board,
                        .moves = moves_made(),
                        .par = status.start.fewest,
                        .fewest = env().settings.hide_fewest ? std::nullopt
                                                             : session_.status().now.fewest,
                        .dead_end = shows_dead_end(env(), status),
                        .won = status.won,
                        .watching = playing_back()};
        if (const auto move = session_.hinted_move()) {
            known.hint_step = status.hint == session::Hint::move ? 2 : 1;
            known.hint_move = known.hint_step == 2 ? name(*move) : "";
        }
        return known;
    }

    const modes::Profile& profile_;
    modes::Round round_;
    RoundRecord record_;
    session::Session<Game> session_;
    Controller board_;
    LevelWatch watch_;
    Announcer announcer_;
    PlayHeader header_;
    Teacher teacher_;
    ChimpMotion chimp_;
    std::vector<typename Game::Move> best_win_;
    int streak_ = 0;
    Seconds next_played_move_ = never; ///< This is `never` while the playback is paused.
    Seconds undo_repeats_from_ = -never;
    bool was_in_play_ = true;
    bool is_banana_new_ = false; ///< This is kept from before the win, which changes the record.
};

} // namespace

std::unique_ptr<Screen> make_play_screen(Host host, const modes::Profile& profile,
                                         files::Progress& progress, const session::Wake& wake,
                                         const modes::Round& round) {
    if (const auto* puzzle = std::get_if<Puzzle>(&round.board)) {
        return std::make_unique<PlayScreen<LevelController>>(host, profile, progress, wake, round,
                                                             session::LevelGame{*puzzle});
    }
    return std::make_unique<PlayScreen<SortController>>(
        host, profile, progress, wake, round,
        session::SortGame{std::get<sort::TubeBoard>(round.board)});
}

} // namespace chimp::ui
