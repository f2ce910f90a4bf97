#include "editor/idea_picker.hpp"

#include "editor/editor_labels.hpp"
#include "kit/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chimp::ui {
namespace {

/// Says what the technique is, and which of the colours in its move can be chosen.
i18n::Message explanation(solve::Technique technique) {
    constexpr std::array texts{
        i18n::message("A ball stops on ice against one that fills a ring. Which colour fills it?"),
        i18n::message("A ball is pushed into a filter. Which colour is the filter?"),
        i18n::message("The balls all start as primaries, and yet one is split by a filter."),
        i18n::message("A ball moves out of a ring that it fills. Which colour is it?"),
        i18n::message(
            "A ball mixes into one that is away from its home. Which colour do they make?"),
        i18n::message("Two balls mix. Which colour do they make?"),
        i18n::message("Two balls mix into mud, with or without white and black."),
        i18n::message("A filter takes a ball apart. Which colour was the ball?"),
        i18n::message("A ball stops on ice against another. Which colour does it stop against?"),
        i18n::message("A ball rolls back to its home. Which colour is it?")};
    static_assert(texts.size() == solve::techniques.size());
    return texts.at(static_cast<std::size_t>(technique));
}

void add_technique_buttons(Page& page, Rect box, int rows, solve::Technique chosen,
                           const solve::Pins& pins, const HandlerOf<solve::Technique>& choose) {
    const int columns = static_cast<int>(solve::techniques.size() - 1) / rows + 1;
    int slot = 0;
    for (const solve::Technique technique : solve::techniques) {
        const bool has_pin = std::ranges::count(pins.needs, technique, &solve::Idea::technique) > 0;
        page.button(
            {.name = fmt::format("technique_{}", name(technique)),
             .box = grid_box(box, columns, rows,
                             (page.env.is_compact() ? 4.0F : 8.0F) * page.env.scale(), slot++),
             .text = page.env.tr(label(technique)),
             .icon = has_pin ? Icon::lock : Icon::none,
             .emphasis = technique == chosen ? Emphasis::primary : Emphasis::plain},
            with(choose, technique));
    }
}

void add_idea_button(Page& page, Rect box, solve::Idea idea, const edit::LevelAnalysis& analysis,
                     const HandlerOf<solve::Idea>& toggle_pin) {
    const i18n::Translator& tr = page.env.tr;
    const bool is_pinned = std::ranges::count(analysis.pins.needs, idea) > 0;
    page.button(
        {.name = fmt::format("idea_{}", name(idea)),
         .box = box,
         .text = idea.colour == Colour::none ? tr.in_context("colour of an idea", "any") : "",
         .emphasis = is_pinned ? Emphasis::primary : Emphasis::plain},
        with(toggle_pin, idea), idea_text(tr, idea));
    if (idea.colour != Colour::none) {
        page.add(SoftBall{box.centre(), 0.36F * std::min(box.width, box.height), idea.colour});
    }
    if (is_pinned || analysis.is_needed(idea)) {
        const float size = 0.26F * box.height;
        page.add(Symbol{is_pinned ? Icon::lock : Icon::tick,
                        {box.right() - 0.7F * size, box.y + 0.8F * size},
                        size,
                        is_pinned ? Tone::ink : Tone::accent});
    }
}

/// The grid has a column for each hue and one for no hue, and a row for each mix of white and
/// black.
constexpr int colour_columns = hues.size() + 1;
constexpr int colour_rows = (colours.size() + 1) / colour_columns;
constexpr float compact_colour_gap = 3;

/// A compact window is a column short, so there the colours with no hue make a row of their own.
Rect colour_box(const Environment& env, Rect area, int place, bool is_one_row) {
    if (!env.is_compact()) {
        return grid_box(area, colour_columns, colour_rows, 6 * env.scale(), place);
    }
    constexpr int columns = colour_columns - 1;
    const int row = place / colour_columns;
    const int column = place % colour_columns;
    const int moved = column == 0 ? row : (row + 1) * columns + column - 1;
    return grid_box(area, columns, colour_rows + 1, compact_colour_gap * env.scale(),
                    is_one_row ? place : moved);
}

void add_idea_buttons(Page& page, Rect box, solve::Technique technique,
                      const edit::LevelAnalysis& analysis,
                      const HandlerOf<solve::Idea>& toggle_pin) {
    std::vector<Colour> choices = solve::colours_of(technique);
    choices.insert(choices.begin(), Colour::none);
    // The few colours of a filter go side by side.
    const bool is_one_row = choices.size() <= colour_columns;
    int slot = 0;
    for (const Colour colour : choices) {
        const int place = is_one_row ? slot++ : static_cast<int>(bits(colour));
        add_idea_button(page, colour_box(page.env, box, place, is_one_row), {technique, colour},
                        analysis, toggle_pin);
    }
}

struct PickerLayout {
    Rect card;
    Rect heading;
    Rect techniques;
    int technique_rows = 4;
    Rect explanation;
    Rect ideas;
    Rect footnote;
};

PickerLayout roomy_picker(const Environment& env) {
    const float scale = env.scale();
    const float gap = 12 * scale;
    const bool tall = env.is_tall();
    PickerLayout layout{.card =
                            dialog_area(env, {820, (tall ? 780.0F : 640.0F) * env.text_growth()}),
                        .technique_rows = tall ? 4 : 2};
    Rect inside = layout.card.inset(24 * scale);
    layout.heading = cut_top(inside, 48 * scale, gap);
    layout.techniques =
        cut_top(inside, static_cast<float>(layout.technique_rows) * 52 * scale, gap);
    layout.explanation = cut_top(inside, text_room(env, tall ? 78 : 52, inside.height / 5), gap);
    layout.footnote = cut_bottom(inside, (tall ? 44.0F : 30.0F) * scale, gap);
    layout.ideas = inside;
    return layout;
}

/// The colours are under the techniques in a narrow window, and beside them in a low one.
PickerLayout compact_picker(const Environment& env) {
    const float scale = env.scale();
    const float gap = 6 * scale;
    const float colour_gap = compact_colour_gap * scale;
    PickerLayout layout{.card = dialog_area(env, {960, 780})};
    Rect inside = layout.card.inset(9 * scale);
    const float height = buttons_length(env, colour_rows + 1, colour_gap);
    Rect lower =
        env.is_low()
            ? cut_right(inside, buttons_length(env, colour_columns - 1, colour_gap), 2 * gap)
            : cut_bottom(inside, height + 46 * scale, gap);
    layout.ideas = cut_top(lower, height, gap);
    layout.footnote = lower;
    layout.heading = cut_top(inside, button_side * scale, gap);
    layout.techniques = cut_top(inside, buttons_length(env, layout.technique_rows, 4 * scale), gap);
    layout.explanation = inside;
    return layout;
}

} // namespace

void IdeaPicker::show(Page& page, const edit::LevelAnalysis& analysis,
                      const Handlers& handlers) const {
    const i18n::Translator& tr = page.env.tr;
    const float scale = page.env.scale();
    const bool is_compact = page.env.is_compact();
    PickerLayout layout = is_compact ? compact_picker(page.env) : roomy_picker(page.env);
    page.veil();
    page.add(Panel{layout.card, Surface::card, 22 * scale});
    const Rect close_box = cut_right(layout.heading, layout.heading.height, 12 * scale);
    page.add(Label{layout.heading, tr("What must every win do?"),
                   (is_compact ? 22.0F : 28.0F) * scale, Tone::ink, Align::left,
                   is_compact ? 2 : 1});
    add_technique_buttons(page, layout.techniques, layout.technique_rows, technique_, analysis.pins,
                          handlers.choose);
    page.add(Label{layout.explanation, tr(explanation(technique_)), 20 * scale, Tone::ink,
                   Align::left, 3});
    page.add(Label{layout.footnote, tr("A tick marks an idea that the level needs already."),
                   17 * scale, Tone::faint_ink, Align::left, 2});
    add_idea_buttons(page, layout.ideas, technique_, analysis, handlers.toggle_pin);
    page.button({.name = "cancel", .box = close_box, .icon = Icon::cross}, handlers.close,
                tr("Cancel"));
    page.prefer(fmt::format("technique_{}", name(technique_)));
}

} // namespace chimp::ui
