#include "own_board/tint_palette.hpp"

#include "kit/focus.hpp"
#include "kit/labels.hpp"
#include "kit/layout.hpp"

#include "chimp/sort/tints.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

constexpr int eraser_place = sort::max_colours;
constexpr int palette_places = eraser_place + 1;

/// The key that types each tint: a letter of its name if one is free. WASD, Z, H and M are taken.
constexpr std::string_view tint_keys = "RYBGOPKCNILXEVTFUQJ1";
static_assert(tint_keys.size() == sort::max_colours);

bool is_wide_strip(Rect area) {
    return area.width > 3 * area.height;
}

Rect palette_box(const Page& page, Rect area, int place) {
    const int rows = is_wide_strip(area) && !page.env.is_compact() ? 2 : 3;
    return grid_box(area, (palette_places + rows - 1) / rows, rows, 4 * page.env.scale(), place);
}

/// Draws a palette button's ball, with the number painted so far below. Its key goes above, unless
/// the window is compact.
void add_tint_face(Page& page, Rect box, int tint, int count, int capacity, bool is_chosen) {
    const float scale = page.env.scale();
    Rect face = box.inset(3 * scale);
    const bool has_keys = page.env.device == Device::mouse || page.env.device == Device::keyboard;
    if (has_keys && !page.env.is_compact()) {
        page.add(Label{cut_top(face, 17 * scale), std::string(1, tint_keys[tint]), 16 * scale,
                       is_chosen ? Tone::ink : Tone::cream});
    }
    const Rect below = cut_bottom(face, 20 * scale);
    page.add(SoftBall{face.centre(), 0.47F * std::min(face.width, face.height), Tint{tint}});
    if (count == capacity) {
        page.add(
            Symbol{Icon::tick, below.centre(), 18 * scale, is_chosen ? Tone::ink : Tone::good});
    } else if (count > 0) {
        const Tone few = is_chosen ? Tone::ink : Tone::cream;
        const Tone many = is_chosen ? Tone::bad_ink : Tone::bad;
        page.add(Label{below, fmt::format("{}/{}", count, capacity), 18 * scale,
                       count < capacity ? few : many});
    }
}

/// The ball is beside the label, or above it on a compact window's squarer buttons.
void add_label_face(Page& page, Rect face, const std::string& text, int tint) {
    const float scale = page.env.scale();
    const bool is_stacked = page.env.is_compact() && face.width < 2.2F * face.height;
    const Rect ball =
        is_stacked ? cut_top(face, 0.55F * face.height) : cut_left(face, face.height, 4 * scale);
    page.add(SoftBall{ball.centre(), 0.47F * ball.height, Tint{tint}});
    page.add(Label{face, text, 20 * scale, Tone::cream, is_stacked ? Align::centre : Align::left});
}

} // namespace

void add_tint_palette(Page& page, Rect area, const sort::TubeBoard& board, OptionalTint chosen,
                      const HandlerOf<OptionalTint>& choose) {
    const auto box_of = [&](int place) { return palette_box(page, area, place); };
    const auto emphasis_of = [&](OptionalTint brush) {
        return brush == chosen ? Emphasis::selected : Emphasis::plain;
    };
    const BallCounts counts = ball_counts(board);
    const sort::Labels names = sort::tint_names();
    for (int tint = 0; tint < sort::max_colours; ++tint) {
        page.button({.name = names[tint], .box = box_of(tint), .emphasis = emphasis_of(tint)},
                    with(choose, OptionalTint{tint}), page.env.tr(label(Tint{tint})));
        add_tint_face(page, box_of(tint), tint, counts[tint], board.capacity(), chosen == tint);
    }
    page.button({"eraser", box_of(eraser_place), "", Icon::eraser, emphasis_of(std::nullopt)},
                with(choose, OptionalTint{}), page.env.tr("Take out"));
}

void add_tint_choice(Page& page, Rect area, int chosen, const HandlerOf<int>& choose) {
    const sort::Labels names = sort::tint_names();
    for (int tint = 0; tint < sort::max_colours; ++tint) {
        const Rect box = palette_box(page, area, tint);
        page.button({.name = names[tint],
                     .box = box,
                     .emphasis = tint == chosen ? Emphasis::selected : Emphasis::plain},
                    with(choose, tint), page.env.tr(label(Tint{tint})));
        page.add(SoftBall{box.centre(), 0.41F * std::min(box.width, box.height), Tint{tint}});
    }
}

void add_label_legend(Page& page, Rect area, const sort::Labels& labels,
                      const std::vector<int>& tints, const HandlerOf<int>& choose) {
    const float scale = page.env.scale();
    const int count = static_cast<int>(labels.size());
    const int rows = is_wide_strip(area) || page.env.is_compact() ? 3 : 5;
    const int columns = std::max(is_wide_strip(area) ? 4 : 2, (count + rows - 1) / rows);
    for (int index = 0; index < count; ++index) {
        const Rect box = grid_box(area, columns, rows, 4 * scale, index);
        page.button({.name = label_button_name(index), .box = box}, with(choose, index));
        add_label_face(page, box.inset(4 * scale), labels[index], tints[index]);
    }
}

std::string label_button_name(int index) {
    return fmt::format("label_{}", index + 1);
}

std::optional<int> tint_for_key(const KeyPress& press) {
    const std::size_t tint = press.key.size() == 1 && !press.command && !press.keypad
                                 ? tint_keys.find(press.key)
                                 : std::string_view::npos;
    return tint == std::string_view::npos ? std::nullopt : std::optional(static_cast<int>(tint));
}

OptionalTint brush_after(OptionalTint brush, int by) {
    const int place = wrapped_step(brush.value_or(eraser_place), by, palette_places);
    return place == eraser_place ? OptionalTint{} : place;
}

} // namespace chimp::ui
