#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

// How a pack comes to be a folder of the designer's own, in the save folder's my-packs.

namespace chimp::edit {

struct OwnPack {
    std::filesystem::path folder;
    files::DiskPlan making; ///< It is empty if the folder is there already.
};

OwnPack new_pack(const std::filesystem::path& save_folder, const std::string& title,
                 const std::string& author);

/// The folder in which a pack file is edited: the one that it was exported from, the copy that was
/// made of it before, or else a new copy with an id of its own.
OwnPack copy_to_edit(const std::filesystem::path& save_folder, files::Pack pack);

} // namespace chimp::edit
