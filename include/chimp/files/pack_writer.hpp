#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

namespace chimp::files {

/// Its pack.json, which names each level's file.
std::string manifest_text(const Pack& pack);

/// True if writing the pack would drop a key that could not be read, for the game's own value.
bool replaces_extra(const Pack& pack);

/// Stands for all that a player gets: the title, author, chapters and levels, but not the id or
/// the version. A folder and the pack file made from it have the same one.
std::string content_fingerprint(const Pack& pack);

/// True if the file may be replaced by this pack unasked: it is missing, or is an earlier file of
/// the same pack.
bool may_replace(const std::filesystem::path& file, const Pack& pack);

/// Writes the pack as one file, over whatever is there but a file of the pack itself. It refuses a
/// pack with no levels, or with errors of its own.
DiskPlan plan_pack_file(const std::filesystem::path& file, const Pack& pack);

/// Writes a file for each level, even a bad one, and a pack.json. It refuses to replace a file that
/// holds something else. A folder that is not there yet appears whole.
DiskPlan plan_unpacking(const std::filesystem::path& folder, Pack pack);

} // namespace chimp::files
