#pragma once

#include "kit/bindings.hpp"

#include "chimp/i18n/translator.hpp"
#include "chimp/ui/platform.hpp"
#include "chimp/ui/view.hpp"

#include <array>

namespace chimp::ui {

/// The text sizes that Settings offers, as percentages, in rising order.
inline constexpr std::array text_sizes{100, 125, 150};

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
    Platform platform;

    bool is_tall() const { return size.width < 1.1F * size.height; }

    /// The focus is drawn only while the player uses the keyboard or a gamepad.
    bool shows_focus() const { return device == Device::keyboard || device == Device::pad; }

    /// A compact window is the size of a phone: its shorter side is under 480.
    bool is_compact() const;

    /// A compact window is narrow if it is tall, and otherwise it is low.
    bool is_narrow() const { return is_compact() && is_tall(); }
    bool is_low() const { return is_compact() && !is_tall(); }

    /// Returns the factor for lengths and text, which is 1 at 1280 x 800. At this scale the window
    /// is at least 423 x 752 if it is narrow, 784 x 389 if it is low, and otherwise 640 x 855 if it
    /// is tall and 940 x 705 if it is wide.
    float scale() const;

    /// Returns the player's text size within the range of `text_sizes`, as a save may hold any.
    int text_size() const;

    /// Returns the factor by which text is enlarged wherever its box has room. It follows the
    /// player's text size, and also makes up for a scale that is too small to read.
    float text_growth() const;

    /// Returns the factor for a box that is sized to hold its text, such as a tooltip's.
    float text_scale() const { return scale() * text_growth(); }

    /// Returns how a message names a file. A browser's folders are not ones that a player can
    /// visit.
    std::string shown_path(const std::filesystem::path& path) const;

    std::string shortcut(Action action) const {
        return ui::shortcut(tr, action, device, pad, settings.keys);
    }
};

} // namespace chimp::ui
