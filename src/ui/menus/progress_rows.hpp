#pragma once

#include "chimp/modes/mode.hpp"
#include "chimp/ui/view.hpp"

// Each row of the progress page tells of one chapter or one mode.

namespace chimp::ui {

struct ProgressRow {
    std::string title;
    std::string summary; ///< A few words or numbers that stand at the right of the title.
    std::function<void(View&, Rect)> add_picture;

    /// Each group is a line of marks, with one for each board.
    std::vector<modes::Results> lines;

    /// A chapter's side levels follow its main trail on the same line, after a gap.
    modes::Results side;
    std::vector<Trophy> trophies; ///< These have no place or size yet.
};

/// The most marks that a line of the page has room for.
inline constexpr std::size_t marks_per_line = 17;

std::vector<ProgressRow> chapter_rows(const modes::Profile& profile);

/// Returns the rows of the two Dailies, Endless and Ball Sort's ladder, with their latest boards.
std::vector<ProgressRow> mode_rows(const modes::Profile& profile);

} // namespace chimp::ui
