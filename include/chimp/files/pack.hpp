#pragma once

#include "chimp/files/level.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {

/// Numbers by value, so "2-x" comes before "10-x", and letters whatever their case.
bool natural_less(std::string_view a, std::string_view b);

struct Listing {
    std::vector<std::filesystem::path> paths;
    std::string error; ///< Why the folder could not be read; empty if it could.
};

/// A folder's level files in natural order, without hidden files, backups, schemas or folders.
Listing list_levels(const std::filesystem::path& folder);

struct PackEntry {
    std::filesystem::path path;
    Reading reading;
};

struct Pack {
    std::string name;               ///< The folder's, printable.
    std::vector<PackEntry> entries; ///< Bad levels too, each with its errors.
    std::string error;              ///< Why the folder could not be read; empty if it could.
};

Pack read_pack(const std::filesystem::path& folder);

} // namespace chimp::files
