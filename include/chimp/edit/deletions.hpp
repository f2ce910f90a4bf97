#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

// A deleted level's file is moved into its pack's `.deleted` folder. A note file beside it records
// where in the pack the level was, so that it can be restored.

namespace chimp::edit {

struct Deletion {
    std::filesystem::path moved_to;
    std::size_t order = 0; ///< A number that is higher for each later deletion.
    std::size_t index = 0;
    std::size_t chapter = 0;
    std::string file_name;
    bool is_side = false;

    std::filesystem::path note_path() const;
    files::WriteStep note_write_step() const;
};

/// Returns an unused path for this file in its pack's `.deleted` folder.
std::filesystem::path unused_deleted_path(const std::filesystem::path& file);

/// Describes where this level would go if it were deleted now. Nothing is written.
Deletion deletion_record(const files::Pack& pack, std::size_t index);

std::optional<Deletion> last_deletion(const std::filesystem::path& folder);

} // namespace chimp::edit
