#include "playing/play_screen.hpp"

#include "parts.hpp"
#include "playing/voice.hpp"

namespace chimp::screens {
namespace {

std::string counter_text(std::optional<int> value, bool lost) {
    if (value) {
        return std::to_string(*value);
    }
    return lost ? "–" : "?";
}

Point gaze_from(Rect chimp, std::optional<Point> at) {
    if (!at) {
        return {};
    }
    const Point away = *at - chimp.centre();
    const Point gaze = away * (1 / std::max(length(away), 2 * chimp.width));
    // In steps, so that a drag does not redraw him for a change that nobody could see.
    constexpr float steps = 8;
    return {std::round(gaze.x * steps) / steps, std::round(gaze.y * steps) / steps};
}

} // namespace

PlayScreen::PlayScreen(Context& context, Stage stage, std::unique_ptr<Table> table)
    : Screen(context), session_(context, std::move(stage), std::move(table)) {}

void PlayScreen::shown() {
    if (stage().remembered) {
        context().progress.set_place(stage().place);
    }
    advance();
}

void PlayScreen::covered() {
    session_.stop_playback();
    session_.table().rest();
}

void PlayScreen::interrupted() {
    session_.table().drop_hold();
}

void PlayScreen::advance() {
    session_.advance();
    if (session_.in_play() != was_in_play_) {
        was_in_play_ = session_.in_play();
        set_focus("");
    }
    const std::optional<int> fewest = session_.prospect().fewest;
    if (fewest && last_fewest_ && *fewest > *last_fewest_) {
        fewest_rose_ = context().now;
    }
    last_fewest_ = fewest ? fewest : last_fewest_;
}

void PlayScreen::point(const Pointer& pointer) {
    if (session_.in_play()) {
        session_.table().point(pointer);
    }
}

bool PlayScreen::act(Command command) {
    if (session_.playing_back()) {
        const bool stops = command.action == Action::back && !command.repeat;
        if (stops) {
            session_.stop_playback();
        }
        return stops;
    }
    switch (command.action) {
    case Action::undo:
        session_.undo(command.repeat);
        return true;
    case Action::redo:
        session_.redo();
        return true;
    case Action::restart:
        if (!command.repeat) {
            session_.restart();
        }
        return true;
    case Action::copy:
        context().effects.emplace_back(CopyText{session_.table().shared_text()});
        context().notices.remark("Copied this board. Paste it into the game to play it.");
        return true;
    default:
        return session_.in_play() && act_in_play(command);
    }
}

/// While play goes on the focus stays on the board, as every button has a key of its own.
bool PlayScreen::act_in_play(Command command) {
    if (command.action == Action::back) {
        return session_.table().back_out();
    }
    if (command.action == Action::hint && !command.repeat) {
        session_.hint();
        return true;
    }
    if (!steers(command.action)) {
        return false;
    }
    set_focus("board");
    session_.table().steer(command);
    return true;
}

void PlayScreen::go_on() {
    if (stage().next) {
        stage().next(context());
    } else {
        context().close();
    }
}

void PlayScreen::lay_out(Page& page) {
    Table& table = session_.table();
    const PlayLayout layout = play_layout(context(), table);
    page.view.screen = table.screen_name();
    add_header(page, context(), stage().place.name, stage().number,
               std::min(layout.board.x, layout.tip.x + 12 * context().scale()));
    page.add(Label{layout.tip, stage().tip, 19 * context().scale(), Tone::dim, Align::centre, 2});
    add_counters(page, layout);
    add_facts(page);
    add_companion(page, layout);
    if (session_.in_play()) {
        page.area("board", layout.board);
        page.prefer("board");
        add_play_buttons(page, layout);
    } else {
        add_win_buttons(page, layout);
    }
    table.show(page, layout.board, {session_.shown_hint(), session_.warns(), session_.in_play()});
    if (session_.won()) {
        add_confetti(page, context(), session_.won_at());
    }
    page.view.wake_at(session_.due());
    page.view.working = table.working();
}

void PlayScreen::add_counters(Page& page, const PlayLayout& layout) {
    const play::History& history = session_.table().history();
    const play::Prospect start = session_.table().prospect(0);
    const play::Prospect now = session_.prospect();
    page.add(
        Counter{layout.counters[0], "Moves", std::to_string(history.moves_made(history.done()))});
    page.add(Counter{layout.counters[1], "Par", counter_text(start.fewest, start.lost)});
    if (context().settings().hide_fewest) {
        const std::optional<files::Result> best = context().progress.result(stage().place.board);
        page.add(Counter{layout.counters[2], "Best", best ? std::to_string(best->moves) : "–"});
        return;
    }
    const bool off_par = now.lost || (now.fewest && start.fewest && *now.fewest > *start.fewest);
    page.add(Counter{layout.counters[2], "Fewest", counter_text(now.fewest, now.lost),
                     off_par ? Tone::accent : Tone::cream,
                     1 - eased(progress_of(page.view, context(), fewest_rose_, 0.6))});
}

void PlayScreen::add_companion(Page& page, const PlayLayout& layout) {
    const auto [mood, speech] = reaction_to(session_, context());
    Chimp chimp{layout.chimp, mood, gaze_from(layout.chimp, session_.table().action_at())};
    if (mood == Mood::worried && session_.table().history().can_undo()) {
        chimp.points_at = Point{layout.buttons[0].centre().x, layout.buttons[0].y};
    }
    add_chimp(page, context(), chimp, session_.won() ? session_.won_at() : -never);
    if (!speech.empty()) {
        page.add(Bubble{layout.bubble, speech.title, speech.text, layout.bubble_tail,
                        17 * context().scale()});
        page.view.play->says = speech.title + " " + speech.text;
    }
}

Button PlayScreen::undo_button(Rect box) const {
    const bool can_undo = session_.table().history().can_undo();
    return {.name = "undo",
            .box = box,
            .text = "Undo",
            .emphasis = session_.warns() && can_undo ? Emphasis::urgent : Emphasis::plain,
            .enabled = can_undo,
            .key = context().shortcut(Action::undo)};
}

void PlayScreen::add_play_buttons(Page& page, const PlayLayout& layout) {
    const play::History& history = session_.table().history();
    const auto add = [&](Button button, Action action) {
        button.key = context().shortcut(action);
        page.button(std::move(button), [this, action] { act({action}); });
    };
    add(undo_button(layout.buttons[0]), Action::undo);
    add({.name = "redo", .box = layout.buttons[1], .text = "Redo", .enabled = history.can_redo()},
        Action::redo);
    add({.name = "restart",
         .box = layout.buttons[2],
         .text = "Restart",
         .enabled = history.can_restart()},
        Action::restart);
    add({.name = "hint", .box = layout.buttons[3], .text = "Hint"}, Action::hint);
}

void PlayScreen::add_win_buttons(Page& page, const PlayLayout& layout) {
    if (session_.playing_back()) {
        page.button({.name = "pause",
                     .box = layout.buttons[2],
                     .text = session_.paused() ? "Go on" : "Pause"},
                    [this] { session_.toggle_pause(); });
        page.button({.name = "stop", .box = layout.buttons[3], .text = "Stop"},
                    [this] { session_.stop_playback(); });
        page.prefer("pause");
        return;
    }
    if (session_.rises().empty()) {
        page.button(undo_button(layout.buttons[0]), [this] { session_.undo(false); });
    } else {
        page.button({.name = "review", .box = layout.buttons[0], .text = "Review"},
                    [this] { session_.review(); });
    }
    page.button({.name = "next",
                 .box = layout.buttons[1],
                 .text = stage().next ? stage().next_text : "Done",
                 .emphasis = Emphasis::urgent},
                [this] { go_on(); });
    page.button({.name = "restart", .box = layout.buttons[2], .text = "Play again"},
                [this] { session_.restart(); });
    page.button({.name = "watch",
                 .box = layout.buttons[3],
                 .text = "Watch par",
                 .enabled = session_.par().has_value()},
                [this] { session_.watch_answer(); });
    page.prefer("next");
}

void PlayScreen::add_facts(Page& page) const {
    const Hint& hint = session_.shown_hint();
    page.view.play = PlayFacts{
        .level = stage().place.name,
        .code = stage().place.board,
        .moves = session_.table().history().moves(),
        .par = session_.par(),
        .fewest = context().settings().hide_fewest ? std::nullopt : session_.prospect().fewest,
        .dead_end = session_.warns(),
        .won = session_.won(),
        .hint_step = hint.step,
        .hint_move = hint.step == 2 ? hint.move : "",
        .watching = session_.playing_back()};
}

} // namespace chimp::screens
