#pragma once

#include "chimp/i18n/translator.hpp"
#include "chimp/ui/view.hpp"

namespace chimp::ui {

/// A view in words, for a screen reader.
struct Outline {
    /// Every button that is not behind a dialog, with a `text` that says what it is.
    std::vector<Button> buttons;
    std::vector<std::string> texts; ///< The labels and counters that are not on a button.
    std::string speech;             ///< What the chimp says.
};

Outline outline_of(const View& view, const i18n::Translator& tr);

} // namespace chimp::ui
