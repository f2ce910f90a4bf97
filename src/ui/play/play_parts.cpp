#include "play/play_parts.hpp"

#include "kit/easing.hpp"
#include "kit/parts.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

std::string counter_text(session::FewestBounds bounds) {
    if (bounds.fewest) {
        return std::to_string(*bounds.fewest);
    }
    if (bounds.range) {
        return fmt::format("{}-{}", bounds.range->least, bounds.range->most);
    }
    return bounds.lost ? "–" : "?";
}

/// Returns a handler that does the same as pressing the action's key.
Handler handler_for(Action action) {
    return calling(&Screen::act, Command{action});
}

void add_shortcut_button(Page& page, Action action, Button button) {
    button.key = page.env.shortcut(action);
    button.keeps_icon = true;
    const bool repeats = action == Action::undo || action == Action::redo;
    page.repeating_button(std::move(button), handler_for(action),
                          repeats ? calling(&Screen::act, Command{action, true}) : Handler{});
}

void add_undo_button(Page& page, Rect box, const session::AttemptStatus& status) {
    const bool urgent = shows_dead_end(page.env, status) && status.can_undo;
    add_shortcut_button(page, Action::undo,
                        {.name = "undo",
                         .box = box,
                         .text = page.env.tr("Undo"),
                         .icon = Icon::undo,
                         .emphasis = urgent ? Emphasis::urgent : Emphasis::plain,
                         .enabled = status.can_undo});
}

} // namespace

void add_counters(Page& page, const PlayLayout& layout, const session::AttemptStatus& status,
                  bool is_fewest_shown, const std::optional<files::Result>& best, Seconds rose) {
    page.add(Counter{layout.counters[0], "Moves", page.env.tr.in_context("counter", "Moves"),
                     std::to_string(status.moves)});
    page.add(Counter{layout.counters[1], "Par", page.env.tr.in_context("counter", "Par"),
                     counter_text(status.start)});
    if (!is_fewest_shown) {
        page.add(Counter{layout.counters[2], "Best", page.env.tr.in_context("counter", "Best"),
                         best ? std::to_string(best->moves) : "–"});
        return;
    }
    const std::optional<int> par = status.start.fewest;
    // With dead-end warnings off, Fewest is shown as a lower limit ("7+"). That stays true at a
    // dead end, so it does not give the dead end away.
    const bool is_limit =
        !page.env.settings.dead_end_warnings && (status.now.fewest || status.now.lost);
    const bool off_par = is_limit ? par && status.at_least > *par
                                  : status.now.lost || (par && status.now.fewest > par);
    page.add(Counter{layout.counters[2], "Fewest", page.env.tr.in_context("counter", "Fewest"),
                     is_limit ? fmt::format("{}+", status.at_least) : counter_text(status.now),
                     off_par ? Tone::accent : Tone::cream,
                     1 - ease_out(animation_progress(page.view, page.env, rose, 0.6))});
}

void add_chimp_and_bubble(Page& page, const PlayLayout& layout, const Reaction& reaction,
                          const ChimpMotion& motion, bool can_undo, Seconds cheered) {
    Chimp chimp{layout.chimp, reaction.mood};
    if (reaction.mood == Mood::worried && can_undo) {
        chimp.points_at = Point{layout.buttons[0].centre().x, layout.buttons[0].y};
    }
    const float side = page.env.is_tall() || page.env.is_low() ? -1 : 1;
    const Point tip{layout.chimp.centre().x - side * 0.5F * layout.chimp.width,
                    layout.chimp.bottom()};
    page.add(
        Branch{tip,
               {side > 0 ? page.env.size.width + layout.chimp.width : -layout.chimp.width, tip.y},
               0.1F * layout.chimp.width});
    motion.show(page, chimp, reaction.cheer, cheered);
    if (const Speech& speech = reaction.speech; !speech.empty()) {
        page.add(Bubble{layout.bubble, speech.title, speech.text, layout.bubble_tail,
                        17 * page.env.scale()});
        page.view.play->says =
            speech.title.empty() ? speech.text : speech.title + " " + speech.text;
    }
}

void add_earned_banana(Page& page, const PlayLayout& layout, Antic cheer, Seconds cheered,
                       bool is_giant) {
    if (page.env.now < cheered) {
        return;
    }
    // The banana is tossed up from the board, spinning, and lands in the chimp's hand as his cheer
    // ends.
    const float part = animation_progress(page.view, page.env, cheered, duration(cheer));
    const Rect chimp = layout.chimp;
    const Point hand{chimp.x + 0.1F * chimp.width, chimp.y + 0.24F * chimp.height};
    const Point lift{0, -2.2F * chimp.height * part * (1 - part)};
    const float size =
        chimp.width * ((is_giant ? 0.75F : 0.36F) * ease_out(part) + 1.1F * part * (1 - part));
    page.add(Banana{between(layout.board.centre(), hand, part) + lift, size,
                    4 * std::numbers::pi_v<float> * (1 - ease_out(part))});
}

void add_play_buttons(Page& page, const PlayLayout& layout, const session::AttemptStatus& status,
                      bool hint_costs) {
    const auto& [undo, redo, restart, hint] = layout.buttons;
    page.area("board", layout.board);
    page.prefer("board");
    add_undo_button(page, undo, status);
    add_shortcut_button(page, Action::redo,
                        {.name = "redo",
                         .box = redo,
                         .text = page.env.tr("Redo"),
                         .icon = Icon::redo,
                         .enabled = status.can_redo});
    add_shortcut_button(page, Action::restart,
                        {.name = "restart",
                         .box = restart,
                         .text = page.env.tr("Restart"),
                         .icon = Icon::restart,
                         .enabled = status.moves > 0});
    page.button({.name = "hint",
                 .box = hint,
                 .text = page.env.tr("Hint"),
                 .icon = Icon::hint,
                 .key = page.env.shortcut(Action::hint),
                 .keeps_icon = true},
                handler_for(Action::hint),
                hint_costs ? page.env.tr("A hint costs the banana") : "");
    if (hint_costs) {
        const float size = 0.5F * hint.height;
        page.add(Symbol{Icon::banana, {hint.right() - 0.3F * size, hint.y}, size, Tone::accent});
    }
}

void add_win_buttons(Page& page, const PlayLayout& layout, const session::AttemptStatus& status,
                     bool can_review, i18n::Message next_button,
                     const HandlerOf<session::Playback>& play_back, Handler go_on) {
    if (can_review) {
        page.button({"review", layout.buttons[0], page.env.tr.in_context("verb", "Review")},
                    with(play_back, session::Playback::review));
    } else {
        add_undo_button(page, layout.buttons[0], status);
    }
    page.button({.name = "next",
                 .box = layout.buttons[1],
                 .text = next_button.text.empty() ? page.env.tr("Done") : page.env.tr(next_button),
                 .emphasis = Emphasis::urgent},
                std::move(go_on));
    page.button({"restart", layout.buttons[2], page.env.tr("Play again")},
                handler_for(Action::restart));
    page.button({.name = "watch",
                 .box = layout.buttons[3],
                 .text = page.env.tr("Watch par"),
                 .enabled = status.start.fewest.has_value()},
                with(play_back, session::Playback::answer));
    page.prefer("next");
}

void add_playback_buttons(Page& page, const PlayLayout& layout, bool paused, Handler pause) {
    page.button({"pause", layout.buttons[2], paused ? page.env.tr("Go on") : page.env.tr("Pause")},
                std::move(pause));
    page.button({"stop", layout.buttons[3], page.env.tr("Stop")}, handler_for(Action::back));
    page.prefer("pause");
}

} // namespace chimp::ui
