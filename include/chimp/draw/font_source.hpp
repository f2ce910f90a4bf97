#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace chimp::draw {

struct FontFile {
    std::filesystem::path path;
    long index = 0; ///< The FreeType index of the face within the file.

    friend bool operator==(const FontFile&, const FontFile&) = default;
};

using FontFamilies = std::vector<std::string>;

/// Returns the fonts that should have a glyph for a code point, the best first. Those of the given
/// families are best.
using FontFinder = std::function<std::vector<FontFile>(char32_t, const FontFamilies&)>;

/// The fonts that text is drawn with. A font is opened when a character first needs it, and is
/// skipped if it will not open.
struct FontSource {
    std::vector<FontFile> preferred;
    FontFinder fallback; ///< If set, this is asked about characters that no preferred font has.
};

} // namespace chimp::draw
