#pragma once

#include "chimp/files/pack.hpp"

namespace chimp::files {

/// Reads a pack.json or a pack file, carrying on after errors. `level_files` lists the files that
/// it may name, and is null for a pack file. The levels in those files are not read.
Pack read_manifest(std::string_view bytes, const std::filesystem::path& path,
                   const LevelFiles* level_files);

} // namespace chimp::files
