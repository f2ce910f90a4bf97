#pragma once

#include "kit/page.hpp"

#include "chimp/modes/mode.hpp"

namespace chimp::ui {

/// The top row of the play screen: the title, and buttons that edit the level or keep a win.
class PlayHeader {
public:
    PlayHeader(const modes::Profile& profile, const modes::Round& round);

    const std::string& title() const { return title_; }

    /// A pack's level has its chapter's scene, dealt levels go through the scenes in turn, and any
    /// other level has the scene that the player has reached. Ball Sort and test play have none.
    std::optional<Scene> scene() const { return scene_; }

    /// `win` holds the player's moves once they have won.
    void lay_out(Page& page, const std::optional<std::vector<std::string>>& win) const;

private:
    const modes::Round& round_;
    std::string title_;
    bool has_file_;
    std::optional<Scene> scene_;
};

} // namespace chimp::ui
