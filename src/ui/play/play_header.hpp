#pragma once

#include "kit/file_scene.hpp"
#include "kit/page.hpp"

#include "chimp/modes/mode.hpp"

namespace chimp::ui {

/// The top row of the play screen: the title, and buttons that edit the level or keep a win.
class PlayHeader {
public:
    PlayHeader(const modes::Profile& profile, const modes::Round& round, const session::Wake& wake);

    void advance() { file_scene_.advance(); }

    const std::string& title() const { return title_; }

    /// A pack's level has its chapter's scene, even if it was opened as a file, and dealt boards go
    /// through the scenes in turn. Any other round has no scene of its own.
    std::optional<Scene> scene() const { return scene_ ? scene_ : file_scene_.scene(); }

    /// `win` holds the player's moves once they have won.
    void lay_out(Page& page, const std::optional<std::vector<std::string>>& win) const;

private:
    const modes::Round& round_;
    std::string title_;
    bool has_file_;
    std::optional<Scene> scene_;
    FileScene file_scene_;
};

} // namespace chimp::ui
