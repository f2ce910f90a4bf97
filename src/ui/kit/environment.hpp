#pragma once

#include "kit/bindings.hpp"

#include "chimp/i18n/translator.hpp"
#include "chimp/ui/view.hpp"

namespace chimp::ui {

/// The window, the time and the player's preferences. Only Game changes these.
struct Environment {
    const files::Settings& settings;
    i18n::Translator tr;
    TextWidth text_width;
    Size size{1280, 800};
    Seconds now = 0;
    Seconds last_input = -never;
    Device device = Device::mouse;
    PadModel pad = PadModel::xbox; ///< The model of the gamepad that was used last.
    bool is_hidden = false;        ///< The window is minimised, or otherwise not on the screen.

    bool is_tall() const { return size.width < 1.1F * size.height; }

    /// The focus is drawn only while the player uses the keyboard or a gamepad.
    bool shows_focus() const { return device == Device::keyboard || device == Device::pad; }

    /// Returns the factor for lengths and text. It is 1 at 1280 x 800, and never too small to read.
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
