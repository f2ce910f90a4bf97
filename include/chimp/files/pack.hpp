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

/// Compares numbers by value, so "2-x" comes before "10-x", and ignores the case of letters.
bool natural_less(std::string_view a, std::string_view b);

struct LevelFiles {
    std::vector<std::filesystem::path> paths;

    /// The files called pack.json in any letter case. The lower-case one comes first.
    std::vector<std::filesystem::path> manifests;
    std::string error; ///< The reason why the folder cannot be read, if any.
};

/// Lists level files in natural order, without hidden files, backups, schemas or pack.json.
LevelFiles list_levels(const std::filesystem::path& folder);

/// The entries of a folder that are not hidden, in natural order.
struct FolderContents {
    std::vector<std::filesystem::path> folders;
    std::vector<std::filesystem::path> json_files;
    std::string error; ///< The reason why the folder cannot be read, if any.
};

FolderContents list_folder(const std::filesystem::path& folder);

struct Chapter {
    std::string name;
    std::string scene;
    std::vector<ExtraMember> extras;
    Translations translations; ///< These are of "name". They stay with the chapter when it moves.
};

struct PackEntry {
    /// The level's file. Inside a pack file, it is that file's path and then a number from 1.
    std::filesystem::path path;
    LevelReading reading;
    std::size_t chapter = 0;
    std::string json; ///< The level's source text if it is inside a pack file, and otherwise empty.
    bool is_side = false; ///< True if it is listed under its chapter's "side".

    bool is_inside_file() const { return !json.empty(); }

    /// Returns the level's name or, if the level cannot be read, the name of its file.
    std::string title() const;
};

/// A folder of levels or a pack file. Reading passes its texts through printable().
struct Pack {
    std::string name; ///< The title, or else the name of the folder or file.
    std::vector<PackEntry>
        entries;       ///< All the levels, even invalid ones, with each chapter's side levels last.
    std::string error; ///< The reason why the folder cannot be read, if any.
    std::string author;
    std::vector<Chapter> chapters; ///< The chapters, of which there is at least one.
    std::vector<ExtraMember> extras;
    Translations translations; ///< These are of "title".

    std::string id;  ///< An id that all versions of the pack share, or empty.
    int version = 0; ///< The version from 1, or 0 if the pack has none.

    // The editor keeps these notes in pack.json. A pack file does not carry them.
    std::string copy_of;  ///< The id or fingerprint of the pack file that this was copied from.
    std::string exported; ///< The content_fingerprint() of the pack at its present `version`.
    std::string moving;   ///< A file being added or deleted. It is written, but not read back.

    std::filesystem::path manifest; ///< The pack file, or pack.json, which need not exist.
    std::vector<Problem> errors;    ///< The errors in `manifest`, but not those in its levels.
    std::vector<Problem> warnings;
    bool had_comments = false;
    bool has_syntax_error = false; ///< True if `manifest` is not JSON, so nothing in it was read.

    /// Returns true if the pack is a folder in which every level has a file of its own.
    bool is_unpacked() const;

    /// Returns the folder of the level files. Call it only if is_unpacked() is true.
    std::filesystem::path folder() const { return manifest.parent_path(); }

    std::optional<std::size_t> index_of(const std::filesystem::path& file) const;
};

/// Where a player finds a level. The side levels of a chapter that has no others are its main
/// trail.
struct LevelPlace {
    bool is_on_side_trail = false;
    std::string
        number; ///< It counts along the main trail, or is like "3B" on chapter 3's side trail.
};

/// Returns the place of each of the pack's entries.
std::vector<LevelPlace> level_places(const Pack& pack);

/// Returns a random id, so that no other pack has it.
std::string new_pack_id();

/// Returns true if the ids are equal or, if neither has one, the packs share a title and a board.
bool is_same_pack(const Pack& a, const Pack& b);

/// Returns true if the file is called pack.json, in any letter case.
bool has_manifest_name(const std::filesystem::path& path);

/// Returns true for a file that is meant as a pack file or a pack.json, even if it has errors.
bool is_pack_file(const std::filesystem::path& path);

/// Reads a folder or a pack file. A pack.json that names files stands for its folder. If
/// `cancelled` becomes true, the result is incomplete and must be discarded.
Pack read_pack(const std::filesystem::path& path, const std::atomic<bool>* cancelled = nullptr);

/// Reads a pack's title, author and id as read_pack() does, but not a folder's level files.
Pack read_pack_heading(const std::filesystem::path& path);

/// Parses a pack file that is already in memory. `path` says where it came from.
Pack parse_pack_file(std::string_view bytes, const std::filesystem::path& path);

} // namespace chimp::files
