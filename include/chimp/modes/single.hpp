#pragma once

#include "chimp/files/open.hpp"
#include "chimp/modes/mode.hpp"

// These modes play one level from outside the game: a file, a share code or pasted JSON.

namespace chimp::modes {

/// Returns a bookmark with no board yet. For a file it has the file's name and path.
files::Bookmark bookmark_for(const files::OpenedSource& opened);

} // namespace chimp::modes
