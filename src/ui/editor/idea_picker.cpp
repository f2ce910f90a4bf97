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
        page.button({.name = fmt::format("technique_{}", name(technique)),
                     .box = grid_box(box, columns, rows, 8 * page.env.scale(), slot++),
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

/// The grid has a column for each hue, and a row for each mix of white and black.
void add_idea_buttons(Page& page, Rect box, solve::Technique technique,
                      const edit::LevelAnalysis& analysis,
                      const HandlerOf<solve::Idea>& toggle_pin) {
    constexpr int columns = hues.size() + 1;
    constexpr int rows = (colours.size() + 1) / columns;
    std::vector<Colour> choices = solve::colours_of(technique);
    choices.insert(choices.begin(), Colour::none);
    int slot = 0;
    for (const Colour colour : choices) {
        // The few colours of a filter go side by side.
        const int place = choices.size() <= columns ? slot++ : static_cast<int>(bits(colour));
        add_idea_button(page, grid_box(box, columns, rows, 6 * page.env.scale(), place),
                        {technique, colour}, analysis, toggle_pin);
    }
}

} // namespace

void IdeaPicker::show(Page& page, const edit::LevelAnalysis& analysis,
                      const Handlers& handlers) const {
    const i18n::Translator& tr = page.env.tr;
    const float scale = page.env.scale();
    const float gap = 12 * scale;
    const bool tall = page.env.is_tall();
    const Rect card =
        menu_area(page.env, {820, (tall ? 780.0F : 640.0F) * page.env.text_growth()}, 28);
    page.veil();
    page.add(Panel{card, Surface::card, 22 * scale});
    Rect inside = card.inset((page.env.is_narrow() ? 16.0F : 24.0F) * scale);
    Rect heading = cut_top(inside, 48 * scale, gap);
    const Rect close_box = cut_right(heading, heading.height, gap);
    page.add(Label{heading, tr("What must every win do?"), 28 * scale, Tone::ink, Align::left});
    const int rows = tall ? 4 : 2;
    add_technique_buttons(page, cut_top(inside, static_cast<float>(rows) * 52 * scale, gap), rows,
                          technique_, analysis.pins, handlers.choose);
    page.add(Label{cut_top(inside, text_room(page.env, tall ? 78 : 52, inside.height / 5), gap),
                   tr(explanation(technique_)), 20 * scale, Tone::ink, Align::left, 3});
    page.add(Label{cut_bottom(inside, (tall ? 44.0F : 30.0F) * scale, gap),
                   tr("A tick marks an idea that the level needs already."), 17 * scale,
                   Tone::faint_ink, Align::left, 2});
    add_idea_buttons(page, inside, technique_, analysis, handlers.toggle_pin);
    page.button({.name = "cancel", .box = close_box, .icon = Icon::cross}, handlers.close,
                tr("Cancel"));
    page.prefer(fmt::format("technique_{}", name(technique_)));
}

} // namespace chimp::ui
