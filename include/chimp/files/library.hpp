#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

// The library is whatever lies in the save folder's my-packs and library, and the outside folders
// that the save links to. These functions read whole packs, so keep them off the main thread.

namespace chimp::files {

/// The packs of the designer's own, in my-packs. The files that were exported there are not among
/// them.
std::vector<std::filesystem::path> own_packs(const std::filesystem::path& save_folder);

/// The copies of other people's pack files, and whatever else has been put in library.
std::vector<std::filesystem::path> kept_packs(const std::filesystem::path& save_folder);

/// True for a pack that the library finds with no link, and for My levels.
bool needs_no_link(const std::filesystem::path& save_folder, const std::filesystem::path& pack);

/// Copies an outside pack file into library, unless a file with the same bytes is there.
DiskPlan plan_keeping(const std::filesystem::path& save_folder, const std::filesystem::path& file);

/// Copies a pack file over whatever is at `to`.
DiskPlan plan_copy(const std::filesystem::path& from, const std::filesystem::path& to);

/// Moves a pack that lies in the save folder into the .deleted beside it.
DiskPlan plan_removal(const std::filesystem::path& pack);

enum class ImportKind : std::uint8_t {
    unplayable,    ///< It has no levels, and is not taken.
    known,         ///< The library has the same content.
    new_pack,      ///< The library has nothing like it.
    later_version, ///< It has the id of a pack in the library, and a higher version.
    rival,         ///< It seems to be a pack that is there, with other content. The player decides.
};

/// What a pack file is to the library.
struct Import {
    ImportKind kind = ImportKind::unplayable;
    std::string bytes;
    std::string title;
    int version = 0;
    std::filesystem::path match; ///< The pack in the library that it is, or that it would replace.
    std::filesystem::path spare; ///< Where it would go as a pack of its own.

    // Beside the match.
    int old_version = 0;
    std::size_t new_levels = 0;
    std::size_t changed_levels = 0;
};

Import examine_import(const std::filesystem::path& save_folder, const std::filesystem::path& file,
                      const std::atomic<bool>* cancelled = nullptr);

/// Copies the file to its spare place.
DiskPlan plan_keeping_both(const Import& import);

/// Copies it over its match, whose last content is kept in .deleted.
DiskPlan plan_replacing(const Import& import);

} // namespace chimp::files
