#pragma once

#include "chimp/ui/geometry.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::draw {

/// The distance from one baseline to the next, as a multiple of the font size.
inline constexpr float line_spacing = 1.28F;

/// Returns the width of a line of text at a font size of 1.
using LineMeasurer = std::function<float(std::string_view)>;

struct Paragraph {
    std::vector<std::string> lines; ///< Each line is printable UTF-8.
    float size = 0;
    bool is_cut_short = false;

    float spacing = line_spacing;

    float height() const { return static_cast<float>(lines.size()) * size * spacing; }
};

/// Fits text into `room` by wrapping it, then shrinking it as far as `least_size`, and finally
/// truncating it with an ellipsis. The text need not be valid UTF-8.
Paragraph fit_paragraph(std::string_view text, float size, ui::Size room, int most_lines,
                        const LineMeasurer& measure, float least_size = 0);

/// True if the text fits into `room` at this very size, with no word split and nothing cut short.
bool fits_whole(std::string_view text, float size, ui::Size room, int most_lines,
                const LineMeasurer& measure);

} // namespace chimp::draw
