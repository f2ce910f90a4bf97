#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"

#include <functional>

// What a designer does to a pack whose levels are files in a folder. A change names a level by its
// file, and is planned on the pack as the disk has it at that moment, so it undoes nobody else's.
// No change destroys a file: one that must go is moved into the folder's `.deleted`.

namespace chimp::edit {

using PackChange = std::function<files::DiskPlan(files::Pack)>;

/// What is not given stays as it is.
PackChange set_details(const std::optional<std::string>& title,
                       const std::optional<std::string>& author);

/// A blank level that follows the one in `after`, in its chapter. With no such level it comes last.
PackChange add_level(const std::filesystem::path& after, const std::string& name,
                     const std::string& author);

/// The copy follows the level.
PackChange duplicate_level(const std::filesystem::path& file);

/// The file keeps its name, so this is one write.
PackChange rename_level(const std::filesystem::path& file, const std::string& name);

/// One place earlier or later. At the edge of its chapter it only changes chapters.
PackChange move_level(const std::filesystem::path& file, bool later);

bool begins_chapter(const files::Pack& pack, std::size_t index);

/// Names the chapter that begins at this level, or begins one there. With no name, the level's
/// chapter joins the one before.
PackChange name_chapter(const std::filesystem::path& file, const std::string& name);

/// Of the level's chapter.
PackChange set_scene(const std::filesystem::path& file, const std::string& scene);

PackChange delete_level(const std::filesystem::path& file);

/// Brings back the level that was deleted last, in this run or an earlier one.
PackChange restore_level();

/// Reads the folder and plans the change. It refuses a folder that is gone, and never makes it
/// again.
files::DiskPlan plan_change(const std::filesystem::path& folder, const PackChange& change);

/// Why the pack cannot be changed as it is, if it cannot.
std::optional<std::string> why_unchangeable(const files::Pack& pack);

/// Writes the pack's pack.json, which gets an id if it has none.
files::DiskPlan plan_manifest(files::Pack pack);

} // namespace chimp::edit
