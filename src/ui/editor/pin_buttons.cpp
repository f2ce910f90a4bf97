#include "editor/pin_buttons.hpp"

#include "editor/editor_labels.hpp"
#include "kit/layout.hpp"

#include <algorithm>
#include <set>

namespace chimp::ui {
namespace {

struct PinStyle {
    Icon icon;
    Emphasis emphasis;
    i18n::Message tip; ///< It is given the idea's text.
};

constexpr PinStyle unpinned_style{Icon::none, Emphasis::plain,
                                  i18n::message("Needed, but not pinned: {}")};
constexpr PinStyle pinned_style{Icon::lock, Emphasis::selected, i18n::message("Unpin: {}")};
constexpr PinStyle broken_style{Icon::cross, Emphasis::urgent,
                                i18n::message("Pinned, but not true: {}")};
constexpr PinStyle unproved_style{Icon::question, Emphasis::urgent,
                                  i18n::message("Pinned, but too big to prove: {}")};
constexpr PinStyle waiting_style{Icon::question, Emphasis::selected,
                                 i18n::message("Pinned, but no win is known yet: {}")};

PinStyle style_of(solve::Idea idea, const edit::LevelAnalysis& analysis) {
    const solve::PinCheck check = analysis.pin_check.value_or(solve::PinCheck{});
    if (std::ranges::count(analysis.pins.needs, idea) == 0) {
        return unpinned_style;
    }
    if (check.refuted.contains(idea)) {
        return broken_style;
    }
    if (std::ranges::count(check.unproved, idea) > 0) {
        return unproved_style;
    }
    return analysis.search_result && analysis.search_result->at_most() ? pinned_style
                                                                       : waiting_style;
}

struct PinButton {
    std::string name;
    std::string text;
    PinStyle style;
    Handler press;
    std::string full_text; ///< The text with the name of its colour.
    Colour colour = Colour::none;
};

std::vector<PinButton> pin_buttons(const i18n::Translator& tr, const edit::LevelAnalysis& analysis,
                                   const PinHandlers& handlers) {
    std::vector<PinButton> buttons;
    if (!analysis.pins.answer.empty()) {
        const bool fails = analysis.pin_check && analysis.pin_check->answer_fails;
        const std::string text = tr.in_context("pin", "answer");
        buttons.push_back(
            {"answer", text, fails ? broken_style : pinned_style, handlers.unpin_answer, text});
    }
    std::set<solve::Idea> ideas(analysis.pins.needs.begin(), analysis.pins.needs.end());
    for (const solve::Technique needed : analysis.needs.value_or(std::vector<solve::Technique>{})) {
        // A pin with a colour already says that its technique is needed.
        if (std::ranges::count(analysis.pins.needs, needed, &solve::Idea::technique) == 0) {
            ideas.insert(needed);
        }
    }
    for (const solve::Idea idea : ideas) {
        buttons.push_back({name(idea), tr(label(idea.technique)), style_of(idea, analysis),
                           with(handlers.toggle_need, idea), idea_text(tr, idea), idea.colour});
    }
    return buttons;
}

/// Where room is short, a lower rank is shown first: untrue pins, and then the other pins.
int rank_for_room(const PinButton& button) {
    if (button.style.emphasis == Emphasis::urgent) {
        return 0;
    }
    return button.style.emphasis == Emphasis::selected ? 1 : 2;
}

void add_pin_button(Page& page, Rect box, const PinButton& button) {
    page.button({.name = "pin_" + button.name, .box = box, .emphasis = button.style.emphasis},
                button.press, page.env.tr(button.style.tip, button.full_text));
    const Tone tone = button.style.emphasis == Emphasis::plain ? Tone::cream : Tone::ink;
    const float side = 0.72F * std::min(box.height, 36 * page.env.scale());
    Rect inside{box.x + 0.15F * side, box.y, box.width - 0.3F * side, box.height};
    if (button.colour != Colour::none) {
        page.add(SoftBall{cut_right(inside, 0.82F * side).centre(), 0.41F * side, button.colour});
    }
    const bool has_room =
        0.9F * page.env.text_width(button.text, 17 * page.env.scale()) + side <= inside.width;
    if (button.style.icon != Icon::none && has_room) {
        page.add(Symbol{button.style.icon, cut_left(inside, side).centre(), 0.6F * side, tone});
    }
    page.add(Label{inside, button.text, 17 * page.env.scale(), tone});
}

constexpr float pin_row_height = 32;

float row_gap(const Environment& env) {
    return (env.is_compact() ? 3.0F : 5.0F) * env.scale();
}

} // namespace

/// In a compact window the button has room only for its icon.
void add_pins_heading(Page& page, Rect& area, const Handler& open_picker) {
    const bool is_compact = page.env.is_compact();
    const float scale = page.env.scale();
    Rect row = cut_top(area, button_height(page.env, pin_row_height), row_gap(page.env));
    const std::string text = page.env.tr("Pin an idea");
    page.button(
        {.name = "ideas",
         .box = cut_right(row, is_compact ? 1.4F * row.height : 0.64F * row.width, 5 * scale),
         .text = is_compact ? "" : text,
         .icon = Icon::plus},
        open_picker, is_compact ? text : "");
    page.add(Label{row, page.env.tr.in_context("level analysis", "Needs"), 17 * scale, Tone::dim,
                   Align::left});
}

void add_pin_buttons(Page& page, Rect box, const edit::LevelAnalysis& analysis,
                     const PinHandlers& handlers) {
    const i18n::Translator& tr = page.env.tr;
    const float gap = row_gap(page.env);
    const float row = button_height(page.env, pin_row_height);
    const float lowest_row = button_height(page.env, 24);
    std::vector<PinButton> buttons = pin_buttons(tr, analysis, handlers);
    const int count = static_cast<int>(buttons.size());
    const int columns = page.env.is_compact() ? 1 : 2;
    const int room = static_cast<int>((box.height + gap) / (lowest_row + gap));
    const int rows = std::max(1, std::min(room, (count + columns - 1) / columns));
    box.height =
        std::max(lowest_row, std::min(box.height, static_cast<float>(rows) * (row + gap) - gap));
    const int shown = count <= rows * columns ? count : rows * columns - 1;
    if (shown < count) {
        std::ranges::stable_sort(buttons, {}, rank_for_room);
    }
    for (int slot = 0; slot < shown; ++slot) {
        add_pin_button(page, grid_box(box, columns, rows, gap, slot),
                       buttons[static_cast<std::size_t>(slot)]);
    }
    if (shown < count) {
        page.button(
            {.name = "more_ideas",
             .box = grid_box(box, columns, rows, gap, shown),
             .text = tr.plural("{} more", "{} more", static_cast<std::size_t>(count - shown))},
            handlers.open_picker);
    }
}

} // namespace chimp::ui
