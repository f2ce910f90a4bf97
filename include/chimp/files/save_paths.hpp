#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Where things lie in the save folder, and how the save and the drafts write a path, so that the
// folder can be moved.

namespace chimp::files {

inline constexpr std::string_view my_levels_name = "my-levels";
inline constexpr std::string_view my_packs_name = "my-packs";
inline constexpr std::string_view library_name = "library";

/// Holds what was deleted or replaced, in a pack's folder and in those of the library.
inline constexpr std::string_view deleted_name = ".deleted";

/// Relative to the save folder if it lies within it, and otherwise as it is. Both paths are full.
std::string stored_path(const std::filesystem::path& save_folder,
                        const std::filesystem::path& path);

/// The way back. Version 1.1 stored every path in full, so one that is gone and that led into a
/// save folder is looked for in this one.
std::filesystem::path resolved_path(const std::filesystem::path& save_folder,
                                    const std::string& stored);

} // namespace chimp::files
