#pragma once

#include "chimp/draw/font_source.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::draw {

/// One line of text as pixels, with a byte of coverage for each.
struct TextMask {
    int width = 0;
    int height = 0;
    int baseline = 0; ///< The number of rows above the text's baseline.
    std::vector<std::uint8_t> coverage;
    std::string text; ///< The text that was rendered.
    float size = 0;   ///< The font size, in pixels.
};

/// Text is rendered at sizes that are whole numbers of points.
inline constexpr int points_per_pixel = 4;

/// Measures and renders single lines of valid UTF-8, each letter in the first font that has it.
class Typesetter {
public:
    virtual ~Typesetter() = default;

    virtual bool has_letter(char32_t code) = 0;

    /// Names the families to fall back on first, between commas.
    virtual void prefer_families(const std::string& families) = 0;

    /// Returns the width of the text at a font size of 1.
    virtual float width(std::string_view text) = 0;

    /// Fills in the mask's pixels, but not its `text` or `size`.
    virtual TextMask render(const std::string& text, int points) = 0;
};

/// On a desktop this uses SDL2_ttf. A browser's has the page's fonts, and needs no source.
std::unique_ptr<Typesetter> make_typesetter(const FontSource& source);

} // namespace chimp::draw
