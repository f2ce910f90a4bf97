#pragma once

#include "chimp/i18n/language.hpp"
#include "chimp/ui/view.hpp"
#include "fonts.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace chimp::test {

/// One line of text as it is drawn, after wrapping, shrinking and cutting short.
struct DrawnText {
    std::string text;
    ui::Rect ink;         ///< The tight box of its visible pixels, in the view's coordinates.
    float size = 0;       ///< The font size, rounded down to a quarter of a pixel.
    std::size_t item = 0; ///< The index in View::items of the item that drew it.
};

/// Finds the text that a view draws, with the game's own font and without painting the view.
class TextProbe {
public:
    explicit TextProbe(const i18n::Language& language = i18n::english);

    /// Measures as Painter::text_width does.
    float text_width(std::string_view text, float size);

    /// Returns the lines that are not blank, in drawing order, at a density of 1. They are not
    /// clipped to the view, so a caller can find those that leave it.
    std::vector<DrawnText> drawn(const ui::View& view);

private:
    draw::Fonts fonts_;
};

} // namespace chimp::test
