#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace chimp::ui {

/// What the screens need to know about where the game runs. The defaults are those of a desktop.
struct Platform {
    /// The address of the game's web page. If it is empty, no screen offers to copy a link.
    std::string web_address;

    /// Only a browser has this folder. A file that is written into it is handed to the player.
    std::filesystem::path downloads;

    /// If set, this returns true while written files have yet to reach lasting storage. The
    /// platform calls Launch::wake when they have.
    std::function<bool()> is_storing;

    bool has_full_screen = true; ///< This is false on an iPhone, and in some frames.

    /// A browser has its own file picker, and no folders to show and nothing to quit.
    bool is_browser() const { return !downloads.empty(); }
};

} // namespace chimp::ui
