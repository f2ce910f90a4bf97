#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

// The library is whatever lies in the save folder's my-packs and library, and the outside folders
// that the save links to. These functions read whole packs, so keep them off the main thread.

namespace chimp::files {

/// Lists the player's own packs in my-packs, but not the pack files exported from them.
std::vector<std::filesystem::path> own_packs(const std::filesystem::path& save_folder);

/// Lists the copies of other people's pack files, and whatever else is in the library folder.
std::vector<std::filesystem::path> imported_packs(const std::filesystem::path& save_folder);

/// Returns true for a pack that the library finds without a link in the save: My levels, or one
/// that is directly in my-packs or the library folder.
bool needs_no_link(const std::filesystem::path& save_folder, const std::filesystem::path& pack);

/// Plans to copy a pack file into the library folder, unless a file with the same bytes is there.
DiskPlan plan_import(const std::filesystem::path& save_folder, const std::filesystem::path& file);

/// Plans to copy a pack file over whatever is at `to`.
DiskPlan plan_copy(const std::filesystem::path& from, const std::filesystem::path& to);

/// Plans to move a pack in the save folder into the .deleted folder beside it.
DiskPlan plan_removal(const std::filesystem::path& pack);

/// Plans to undo the move that a removal made. If its old name is taken, the pack gets another.
DiskPlan plan_restoration(const MoveStep& removal);

enum class ImportKind : std::uint8_t {
    unplayable,    ///< The file has no levels, so it is not imported.
    known,         ///< The library has the same content.
    new_pack,      ///< The library has nothing like it.
    later_version, ///< It has the id of a pack in the library, and a higher version.
    conflicting,   ///< It is another edition of a pack in the library, so the player decides.
};

/// The result of comparing a pack file with the packs in the library.
struct Import {
    ImportKind kind = ImportKind::unplayable;
    std::string bytes;
    std::string title;
    int version = 0;
    std::filesystem::path match;         ///< The pack that it equals or would replace.
    std::filesystem::path separate_path; ///< Its path if the player keeps both packs.

    // These compare the file with the pack at `match`.
    int old_version = 0;
    std::size_t new_levels = 0;
    std::size_t changed_levels = 0;
};

/// `file` says where the bytes came from, and gives the copy its name.
Import examine_import(const std::filesystem::path& save_folder, const std::filesystem::path& file,
                      std::string bytes, const std::atomic<bool>* cancelled = nullptr);

/// Plans to add the file to the library as a separate pack, and to leave `match` alone.
DiskPlan plan_keeping_both(const Import& import);

/// Plans to copy the file over `match`, whose old content is kept in .deleted.
DiskPlan plan_replacing(const Import& import);

} // namespace chimp::files
