#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// This file names the parts of the save folder. The save and the drafts store paths relative to
// that folder where they can, so that it can be moved.

namespace chimp::files {

inline constexpr std::string_view my_levels_name = "my-levels";
inline constexpr std::string_view my_packs_name = "my-packs";
inline constexpr std::string_view library_name = "library";
inline constexpr std::string_view players_name = "players";

/// A folder of this name keeps the levels and packs that were deleted or replaced beside it.
inline constexpr std::string_view deleted_name = ".deleted";

/// Saves are numbered from 1. The first is in the save folder itself, and holds the library's list.
using SaveNumber = int;
inline constexpr SaveNumber first_save = 1;

std::filesystem::path folder_of_save(const std::filesystem::path& save_folder, SaveNumber number);

/// Makes an absolute path relative to the save folder if it is inside it, and otherwise keeps it.
std::string stored_path(const std::filesystem::path& save_folder,
                        const std::filesystem::path& path);

/// Reverses stored_path(). Version 1.1 stored only absolute paths, so a path that no longer exists
/// and that led into some save folder is looked for in this one.
std::filesystem::path resolved_path(const std::filesystem::path& save_folder,
                                    const std::string& stored);

} // namespace chimp::files
