#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace chimp::draw {

struct FontFile {
    std::filesystem::path path;
    long index = 0; ///< Which face of the file it is, as FreeType numbers them.

    friend bool operator==(const FontFile&, const FontFile&) = default;
};

/// Gives the fonts that should have a letter, the best first.
using FontFinder = std::function<std::vector<FontFile>(char32_t)>;

/// Where letters come from. A font is opened when a letter first needs it, and one that will not
/// open is passed over.
struct FontSource {
    std::vector<FontFile> preferred;
    FontFinder fallback; ///< Asked for each letter that the preferred fonts lack. It may be empty.
};

} // namespace chimp::draw
