#include "editor/brush_palette.hpp"

#include "editor/editor_layout.hpp"
#include "kit/focus.hpp"
#include "kit/labels.hpp"
#include "kit/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chimp::ui {
namespace {

using edit::Brush;
using edit::Tool;

bool takes_neutrals(Brush brush) {
    return brush.tool == Tool::ball || brush.tool == Tool::ring;
}

/// Lists the buttons as two rows, with each ring under its ball. The last pair has no hue.
std::vector<Brush> palette_buttons() {
    std::vector<Brush> all{{Tool::move}, {Tool::erase}, {Tool::floor}, {Tool::wall}, {Tool::ice}};
    const auto add_each = [&all](Tool tool, std::span<const Colour> paints) {
        for (const Colour colour : paints) {
            all.push_back({tool, colour});
        }
    };
    add_each(Tool::ball, hues);
    all.push_back({Tool::ball});
    add_each(Tool::filter, primaries);
    add_each(Tool::ring, hues);
    all.push_back({Tool::ring});
    return all;
}

struct PalettePlaces {
    std::array<Rect, 2> switches;
    std::vector<Rect> brushes;
};

std::array<Rect, 2> one_above_the_other(Rect box, float gap) {
    return {grid_box(box, 1, 2, gap, 0), grid_box(box, 1, 2, gap, 1)};
}

PalettePlaces in_two_rows(Rect box, const std::vector<Brush>& buttons, float gap) {
    PalettePlaces places{one_above_the_other(cut_right(box, box.height * 0.85F, 3 * gap), gap)};
    const int count = static_cast<int>(buttons.size());
    for (int slot = 0; slot < count; ++slot) {
        places.brushes.push_back(grid_box(box, count / 2, 2, gap, slot));
    }
    return places;
}

/// The balls and the rings have a row each, beside their switches, under a row of all the rest.
PalettePlaces in_three_rows(Rect box, const std::vector<Brush>& buttons, float gap) {
    const auto below_count = static_cast<int>(std::ranges::count_if(buttons, takes_neutrals));
    const int above_count = static_cast<int>(buttons.size()) - below_count;
    const Rect top_row = cut_top(box, grid_box(box, 1, 3, gap, 0).height, gap);
    const float switch_width =
        box.right() - grid_box(top_row, above_count, 1, gap, below_count / 2).x;
    PalettePlaces places{one_above_the_other(cut_right(box, switch_width, gap), gap)};
    int above = 0;
    int below = 0;
    for (const Brush button : buttons) {
        places.brushes.push_back(takes_neutrals(button)
                                     ? grid_box(box, below_count / 2, 2, gap, below++)
                                     : grid_box(top_row, above_count, 1, gap, above++));
    }
    return places;
}

/// There is a column for each hue. The rows hold the tools and the switches, the filters and the
/// pair with no hue, the balls, and the rings.
PalettePlaces in_four_rows(Rect box, const std::vector<Brush>& buttons, float gap) {
    constexpr int columns = hues.size();
    const auto slot = [&](int index) { return grid_box(box, columns, 4, gap, index); };
    const auto row_of = [](Brush button) {
        if (!takes_neutrals(button)) {
            return button.tool == Tool::filter ? 1 : 0;
        }
        return button.colour == Colour::none ? 1 : button.tool == Tool::ball ? 2 : 3;
    };
    PalettePlaces places{{slot(columns - 2), slot(columns - 1)}};
    std::array<int, 4> taken{};
    int hueless = columns - 2;
    for (const Brush button : buttons) {
        const int row = row_of(button);
        const bool is_hueless = takes_neutrals(button) && button.colour == Colour::none;
        places.brushes.push_back(slot(row * columns + (is_hueless ? hueless++ : taken.at(row)++)));
    }
    return places;
}

PalettePlaces brush_places(const Environment& env, Rect box, const std::vector<Brush>& buttons) {
    if (env.is_compact()) {
        return in_four_rows(box, buttons, 4 * env.scale());
    }
    return (has_three_rows(box) ? in_three_rows : in_two_rows)(box, buttons, 5 * env.scale());
}

/// A square switch has no groove, so a plus sign tells it from a ball's brush.
void add_switch_face(Page& page, const Button& button, Colour neutral) {
    const Rect box = button.box;
    const bool is_square = !has_groove(button);
    const float side = box.height;
    page.add(
        SoftBall{{is_square ? box.centre().x + 0.17F * side : box.x + 0.36F * side, box.centre().y},
                 0.24F * side,
                 neutral});
    if (is_square) {
        page.add(Symbol{Icon::plus, box.centre() - Point{0.26F * side, 0}, 0.3F * side,
                        button.on == true ? Tone::ink : Tone::cream});
    }
}

std::string button_name(Brush button) {
    constexpr std::array tools{"move", "erase", "floor", "wall", "ice", "filter", "ball", "ring"};
    const std::string tool = tools[static_cast<std::size_t>(button.tool)];
    if (button.colour == Colour::none) {
        return takes_neutrals(button) ? tool + "_neutral" : tool;
    }
    return fmt::format("{}_{}", tool, name(button.colour));
}

std::string brush_tip(const i18n::Translator& tr, Brush brush) {
    constexpr std::array tips{
        i18n::message_in("brush", "Move a piece"), i18n::message_in("brush", "Erase"),
        i18n::message_in("brush", "Floor"),        i18n::message_in("brush", "Wall"),
        i18n::message_in("brush", "Ice"),          i18n::message_in("brush", "Filter: {}"),
        i18n::message_in("brush", "Ball: {}"),     i18n::message_in("brush", "Ring: {}")};
    return tr(tips[static_cast<std::size_t>(brush.tool)], tr(label(brush.colour)));
}

void add_brush_preview(Page& page, Brush brush, Point centre, float cell) {
    if (brush.tool == Tool::ball) {
        page.add(SoftBall{centre, 1.15F * ball_radius * cell, brush.colour});
    } else {
        page.add(Swatch{edit::painted({Board(1, 1)}, {}, brush).board[{}], centre, cell});
    }
}

} // namespace

void BrushPalette::step(int by) {
    const std::vector<Brush> all = palette_buttons();
    const auto place = static_cast<std::size_t>(std::ranges::find(all, chosen_) - all.begin());
    chosen_ = all[wrapped_step(place, by, all.size())];
}

void BrushPalette::toggle_neutral(Colour neutral) {
    neutrals_ = holds(neutrals_, neutral) ? without(neutrals_, neutral) : mix(neutrals_, neutral);
}

/// A button with no hue would have no colour while both switches are off, so it paints white.
Brush BrushPalette::mixed_with_neutrals(Brush button) const {
    if (!takes_neutrals(button)) {
        return button;
    }
    const Colour colour = mix(button.colour, neutrals_);
    return {button.tool, colour == Colour::none ? Colour::white : colour};
}

void BrushPalette::show(Page& page, Rect box, const HandlerOf<Brush>& on_brush,
                        const HandlerOf<Colour>& on_switch) const {
    const std::vector<Brush> all = palette_buttons();
    const PalettePlaces places = brush_places(page.env, box, all);
    for (std::size_t i = 0; i < all.size(); ++i) {
        add_brush(page, places.brushes[i], all[i], with(on_brush, all[i]));
    }
    std::size_t slot = 0;
    for (const Colour neutral : neutrals) {
        const Button button{.name = fmt::format("with_{}", name(neutral)),
                            .box = places.switches.at(slot++),
                            .on = holds(neutrals_, neutral)};
        page.button(button, with(on_switch, neutral),
                    neutral == Colour::white ? page.env.tr("Add white") : page.env.tr("Add black"));
        add_switch_face(page, button, neutral);
    }
}

void BrushPalette::add_brush(Page& page, Rect slot, Brush button, const Handler& press) const {
    Button shown{.name = button_name(button),
                 .box = slot,
                 .emphasis = button == chosen_ ? Emphasis::primary : Emphasis::plain};
    if (button.tool == Tool::move || button.tool == Tool::erase) {
        shown.icon = button.tool == Tool::move ? Icon::move : Icon::eraser;
    }
    page.button(shown, press, brush_tip(page.env.tr, mixed_with_neutrals(button)));
    if (shown.icon == Icon::none) {
        add_brush_preview(page, mixed_with_neutrals(button), slot.centre(),
                          0.76F * std::min(slot.width, slot.height));
    }
}

} // namespace chimp::ui
