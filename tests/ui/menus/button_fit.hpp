#pragma once

#include "support/catch.hpp"

#include "chimp/ui/view.hpp"

namespace chimp::test {

inline bool boxes_overlap(ui::Rect a, ui::Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// Returns the view's buttons, except those that a dialog's veil has put out of reach.
inline std::vector<ui::Button> buttons_in_reach(const ui::View& view) {
    std::vector<ui::Button> buttons;
    for (const ui::Item& item : view.items) {
        const auto* const panel = std::get_if<ui::Panel>(&item);
        if (const auto* const button = std::get_if<ui::Button>(&item)) {
            buttons.push_back(*button);
        } else if (panel != nullptr && panel->surface == ui::Surface::veil) {
            buttons.clear();
        }
    }
    return buttons;
}

/// Checks that the buttons are inside the window and apart, and that none has a shorter side.
inline void check_buttons_fit(const ui::View& view, float least_side) {
    const std::vector<ui::Button> buttons = buttons_in_reach(view);
    const ui::Rect window{0, 0, view.size.width, view.size.height};
    for (const ui::Button& button : buttons) {
        CAPTURE(view.size.width, view.size.height, view.screen, button.name);
        CHECK(window.contains({button.box.x, button.box.y}));
        CHECK(window.contains({button.box.right(), button.box.bottom()}));
        CHECK(std::min(button.box.width, button.box.height) >= least_side);
        CHECK(std::ranges::count_if(buttons, [&](const ui::Button& other) {
                  return boxes_overlap(button.box, other.box);
              }) == 1);
    }
}

} // namespace chimp::test
