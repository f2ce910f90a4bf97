#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

// These functions plan the folders of the designer's own packs, in the save folder's my-packs.

namespace chimp::edit {

struct PackFolderPlan {
    std::filesystem::path folder;
    files::DiskPlan creation_plan; ///< An empty plan if the folder already exists.
};

PackFolderPlan new_pack(const std::filesystem::path& save_folder, const std::string& title,
                        const std::string& author);

/// Chooses the folder in which to edit a pack file: the one that it was exported from, the copy
/// that was made of it before, or else a new copy with an id of its own.
PackFolderPlan copy_to_edit(const std::filesystem::path& save_folder, files::Pack pack);

} // namespace chimp::edit
