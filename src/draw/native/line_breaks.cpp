#include "chimp/draw/line_breaks.hpp"

#include <linebreak.h>

#include <mutex>
#include <string>

namespace chimp::draw {

std::vector<std::size_t> line_breaks(std::string_view text) {
    std::vector<std::size_t> ends;
    if (text.empty()) {
        return ends;
    }
    // Early versions of libunibreak need this to index their tables.
    static std::once_flag initialised;
    std::call_once(initialised, init_linebreak);

    // The strict rules keep a small kana from beginning a line, in versions that know of them.
    std::string after_each_byte(text.size(), '\0');
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), "-strict",
                        after_each_byte.data());
    for (std::size_t end = 1; end < text.size(); ++end) {
        const char kind = after_each_byte[end - 1];
        if (kind == LINEBREAK_ALLOWBREAK || kind == LINEBREAK_MUSTBREAK) {
            ends.push_back(end);
        }
    }
    ends.push_back(text.size());
    return ends;
}

} // namespace chimp::draw
