#include "native/bidi.hpp"

#include <fribidi.h>

#include <vector>

namespace chimp::draw {

std::u32string visual_order(const std::u32string& line) {
    const std::vector<FriBidiChar> logical(line.begin(), line.end());
    std::vector<FriBidiChar> visual(logical.size());
    FriBidiParType direction = FRIBIDI_PAR_ON; // The first letter sets the line's direction.
    if (line.empty() ||
        fribidi_log2vis(logical.data(), static_cast<FriBidiStrIndex>(logical.size()), &direction,
                        visual.data(), nullptr, nullptr, nullptr) == 0) {
        return line;
    }
    // Where two letters become one ligature, FriBidi leaves this in the place of the second.
    std::erase(visual, FriBidiChar{FRIBIDI_CHAR_FILL});
    return {visual.begin(), visual.end()};
}

} // namespace chimp::draw
