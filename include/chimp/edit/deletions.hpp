#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

// A deleted level lies in its pack's `.deleted`, beside a note of where it belongs.

namespace chimp::edit {

struct Deletion {
    std::filesystem::path kept_as;
    std::size_t order = 0; ///< Higher for a later deletion.
    std::size_t index = 0;
    std::size_t chapter = 0;
    std::string file_name;

    std::filesystem::path note() const;
    files::WriteStep write_note() const;
};

/// A name in `.deleted` that is free for this file of a pack.
std::filesystem::path place_among_deleted(const std::filesystem::path& file);

/// What deleting this level would make of it.
Deletion deletion_of(const files::Pack& pack, std::size_t index);

/// The latest deletion that can still be undone.
std::optional<Deletion> last_deletion(const std::filesystem::path& folder);

} // namespace chimp::edit
