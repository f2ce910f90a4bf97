#pragma once

#include "kit/file_scene.hpp"
#include "kit/page.hpp"

#include "chimp/modes/mode.hpp"

namespace chimp::ui {

/// The player's winning moves on a board. Either list may be empty.
struct OwnWins {
    std::vector<std::string> now;  ///< The win that is on the board.
    std::vector<std::string> best; ///< The win that the save keeps.
};

/// The top row of the play screen: the title, and buttons for the rules, the level and its wins.
class PlayHeader {
public:
    PlayHeader(const modes::Profile& profile, const modes::Round& round, const session::Wake& wake);

    void advance() { file_scene_.advance(); }

    const std::string& title() const { return title_; }

    /// A pack's level has its chapter's scene, even if it was opened as a file, and dealt boards go
    /// through the scenes in turn. Any other round has no scene of its own.
    std::optional<Scene> scene() const { return scene_ ? scene_ : file_scene_.scene(); }

    void lay_out(Page& page, const OwnWins& wins, bool offers_rules) const;

private:
    const modes::Round& round_;
    std::string title_;
    bool has_file_;
    std::optional<Scene> scene_;
    FileScene file_scene_;
};

} // namespace chimp::ui
