#pragma once

#include "kit/environment.hpp"

#include "chimp/files/text.hpp"

namespace chimp::ui {

/// Returns the text, cut short with dots if it is wider than `width` at this font size.
inline std::string elided(const Environment& env, const std::string& text, float size,
                          float width) {
    // Starting from a limit keeps a very long name from slowing down every frame.
    std::size_t letters = 64;
    std::string shown = files::shortened(text, letters);
    while (letters > 4 && env.text_width(shown, size) > width) {
        shown = files::shortened(shown, --letters);
    }
    return shown;
}

} // namespace chimp::ui
