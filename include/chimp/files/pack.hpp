#pragma once

#include "chimp/files/level.hpp"

#include <atomic>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {

inline constexpr std::string_view manifest_name = "pack.json";
inline constexpr std::size_t max_pack_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_pack_levels = 5'000;

/// Numbers by value, so "2-x" comes before "10-x", and letters whatever their case.
bool natural_less(std::string_view a, std::string_view b);

struct LevelFiles {
    std::vector<std::filesystem::path> paths;

    /// Its pack.json, in any letter case. Of several, the one in small letters is first.
    std::vector<std::filesystem::path> manifests;
    std::string error; ///< Why the folder could not be read; empty if it could.
};

/// A folder's level files in natural order, without hidden files, backups, schemas, folders or its
/// pack.json.
LevelFiles list_levels(const std::filesystem::path& folder);

/// What a folder holds, in natural order and without what is hidden.
struct FolderContents {
    std::vector<std::filesystem::path> folders;
    std::vector<std::filesystem::path> json_files;
    std::string error; ///< Why the folder could not be read; empty if it could.
};

FolderContents list_folder(const std::filesystem::path& folder);

struct Chapter {
    std::string name; ///< May be empty.
    std::string scene;
    std::vector<Extra> extras;
};

struct PackEntry {
    /// Its file. For a level inside a pack file, that file's path and then its number from 1.
    std::filesystem::path path;
    Reading reading;
    std::size_t chapter = 0;
    std::string json; ///< As it was written, for a level inside a pack file. Otherwise empty.

    bool is_inside_file() const { return !json.empty(); }

    /// The level's name or, if it cannot be read, its file's.
    std::string title() const;
};

/// Its text is printable.
struct Pack {
    std::string name;               ///< Its title, or else its folder's or its file's name.
    std::vector<PackEntry> entries; ///< In order. Bad levels too, each with its errors.
    std::string error;              ///< Why the folder could not be read; empty if it could.
    std::string author;
    std::vector<Chapter> chapters; ///< There is always one.
    std::vector<Extra> extras;

    std::string id;  ///< The same in every version of the pack. It may be empty.
    int version = 0; ///< From 1, or 0 if it has none.

    // The editor's own notes in a pack.json, which a pack file does not carry.
    std::string copy_of;  ///< What the pack was unpacked from.
    std::string exported; ///< The content_fingerprint() that `version` stands for.
    std::string moving; ///< A listed file that may be missing. It is written, and never read back.

    std::filesystem::path manifest; ///< Its pack.json, which need not exist, or the pack file.
    std::vector<Problem> errors;    ///< In that, apart from its levels' own.
    std::vector<Problem> warnings;
    bool had_comments = false;
    bool is_garbled = false; ///< That is not JSON, so nothing of it could be read.

    /// True if every level has a file of its own, in a folder.
    bool is_loose() const;

    /// Of a loose pack.
    std::filesystem::path folder() const { return manifest.parent_path(); }

    std::optional<std::size_t> index_of(const std::filesystem::path& file) const;
};

/// A random one, which no other pack has.
std::string new_pack_id();

/// True if their ids are equal or, where neither has one, if they share their title and a board.
bool is_same_pack(const Pack& a, const Pack& b);

/// True for pack.json in any letter case.
bool has_manifest_name(const std::filesystem::path& path);

/// True for a file that is meant as a pack or a pack.json, even if it has errors.
bool is_pack_file(const std::filesystem::path& path);

/// A folder or a pack file. A pack.json that names files stands for its folder. Once `cancelled` is
/// set, the result is of no use.
Pack read_pack(const std::filesystem::path& path, const std::atomic<bool>* cancelled = nullptr);

/// The same for its title, author and id. It does not read a folder's levels.
Pack read_pack_heading(const std::filesystem::path& path);

/// The bytes of a pack file that is at this path.
Pack parse_pack_file(std::string_view bytes, const std::filesystem::path& path);

} // namespace chimp::files
