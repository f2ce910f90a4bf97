#pragma once

#include "kit/bindings.hpp"

#include "chimp/i18n/translator.hpp"
#include "chimp/ui/view.hpp"

namespace chimp::ui {

/// The window, the time and the player's preferences. Everything but the game itself only reads it.
struct Environment {
    const files::Settings& settings;
    i18n::Translator tr;
    TextWidth text_width;
    Size size{1280, 800};
    Seconds now = 0;
    Seconds last_input = -never;
    Device device = Device::mouse;
    PadModel pad = PadModel::xbox; ///< Of the pad that was last used.

    bool is_tall() const { return size.width < 1.1F * size.height; }

    /// True while the player steers by focus, so that it should be seen.
    bool shows_focus() const { return device == Device::keyboard || device == Device::pad; }

    /// What to multiply lengths and lettering by: 1 at 1280 x 800, and never too small to read.
    float scale() const {
        constexpr float smallest = 0.68F;
        const Size roomy = is_tall() ? Size{640, 1040} : Size{1100, 800};
        return std::max(smallest, std::min(size.width / roomy.width, size.height / roomy.height));
    }

    std::string shortcut(Action action) const {
        return ui::shortcut(tr, action, device, pad, settings.keys);
    }
};

} // namespace chimp::ui
