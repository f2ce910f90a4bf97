#pragma once

#include <string_view>

namespace chimp::test {

/// Stands in for the fonts where nothing is drawn. Every byte is as wide as an average letter.
inline float rough_text_width(std::string_view text, float size) {
    return 0.53F * size * static_cast<float>(text.size());
}

} // namespace chimp::test
