#pragma once

#include "context.hpp"

#include "chimp/edit/document.hpp"

namespace chimp::screens {

/// The editor on the newest unsaved draft, or on a new level.
std::shared_ptr<Screen> make_editor(Context& context);

/// The editor on this file, which need not exist; or the file's errors, if it is too broken to
/// draw. An empty path is a new level.
std::shared_ptr<Screen> make_editor_on(Context& context, const std::filesystem::path& file);

/// The level's name, author and tip.
std::shared_ptr<Screen> make_details(Context& context, std::shared_ptr<edit::Document> document);

/// Keeps the unsaved draft on the disk, and says so if it cannot.
void keep_draft(Context& context, edit::Document& document);

} // namespace chimp::screens
