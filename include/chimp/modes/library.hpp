#pragma once

#include "chimp/files/save.hpp"
#include "chimp/i18n/language.hpp"

#include <atomic>
#include <filesystem>

namespace chimp::modes {

struct LibraryPack {
    std::filesystem::path path;
    std::string link; ///< Its key in the save's library, or empty if it is in the save folder.
    std::string title;
    std::string author;
    int version = 0;
    bool is_missing = false;
    bool is_file = false;
    std::vector<std::string> boards; ///< Each level's share code, which is empty if it is broken.
};

struct LibraryScan {
    std::vector<LibraryPack> packs; ///< These are sorted by title.
    std::vector<std::string> needless_links;
};

/// Reads every pack, so keep it off the main thread. Version 1.1 linked to packs in the save folder
/// and to outside pack files. Those files are copied in, and both kinds of link become needless.
LibraryScan scan_library(const std::filesystem::path& save_folder, const files::Library& links,
                         const i18n::Language& language, const std::atomic<bool>& cancelled);

} // namespace chimp::modes
