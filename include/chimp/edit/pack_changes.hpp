#pragma once

#include "chimp/files/disk_plan.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/i18n/translator.hpp"

#include <functional>

// These are the edits to a pack whose levels are files in a folder. A change names a level by its
// file, and is planned on what is on disk at that moment, so it keeps another editor's work.
// No change destroys a file: one that must go is moved into the folder's `.deleted`.

namespace chimp::edit {

using PackChange = std::function<files::DiskPlan(const i18n::Translator&, files::Pack)>;

/// A title or author that is not given stays as it is.
PackChange set_details(const std::optional<std::string>& title,
                       const std::optional<std::string>& author);

/// Adds a blank level after the level `after` and in its chapter, or last if `after` is missing.
PackChange add_level(const std::filesystem::path& after, const std::string& name,
                     const std::string& author);

PackChange duplicate_level(const i18n::Translator& tr, const std::filesystem::path& file);

/// The level's file keeps its name, so renaming takes only one write.
PackChange rename_level(const std::filesystem::path& file, const std::string& name);

/// Moves the level by one place along its trail. At the edge of its chapter, it only changes
/// chapters.
PackChange move_level(const std::filesystem::path& file, bool later);

/// Moves the level to the start of its chapter's side trail, or back to the end of the main one.
PackChange toggle_side(const std::filesystem::path& file);

bool begins_chapter(const files::Pack& pack, std::size_t index);

/// Names the chapter that begins at this level, or begins one there. With no name, the level's
/// chapter joins the one before.
PackChange name_chapter(const std::filesystem::path& file, const std::string& name);

PackChange set_scene(const std::filesystem::path& file, const std::string& scene);

PackChange delete_level(const std::filesystem::path& file);

/// Brings back the level that was deleted last, in this run or an earlier one.
PackChange restore_level();

/// Reads the folder and plans the change. It is refused if the folder no longer exists.
files::DiskPlan plan_change(const i18n::Translator& tr, const std::filesystem::path& folder,
                            const PackChange& change);

/// Returns nothing if the pack can be edited. A reason is shown after a colon, as the disk's are.
std::optional<std::string> why_not_editable(const i18n::Translator& tr, const files::Pack& pack);

/// Plans to write the pack's pack.json, giving the pack an id if it has none.
files::DiskPlan plan_manifest(files::Pack pack);

} // namespace chimp::edit
