#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

namespace chimp::files {

/// Returns the text of the pack's pack.json, which names each level's file.
std::string manifest_text(const Pack& pack);

/// Returns true if writing the pack would overwrite an unreadable value, such as a bad "version".
bool replaces_extra(const Pack& pack);

/// Hashes all that a player gets: the title, author, chapters and levels, but not the id or the
/// version. A folder and the pack file made from it have the same fingerprint.
std::string content_fingerprint(const Pack& pack);

/// Returns true if it is safe to write without asking: the file is missing or holds the same pack.
bool may_replace(const std::filesystem::path& file, const Pack& pack);

/// Plans to write the pack as one file, replacing any file that is not one of the pack's own. It
/// refuses a pack that has no levels, or has errors outside its levels.
DiskPlan plan_pack_file(const std::filesystem::path& file, const Pack& pack);

/// Plans to write a file for each level, even an invalid one, and a pack.json. It refuses to
/// replace a file that holds something else. A new folder appears complete or not at all.
DiskPlan plan_unpacking(const std::filesystem::path& folder, Pack pack);

} // namespace chimp::files
