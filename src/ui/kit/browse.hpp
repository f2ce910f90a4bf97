#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace chimp::ui {

/// A screen that walks through folders, to choose what to open or where to save.
struct Browse {
    std::string title;
    std::string save_name;      ///< The name to save under. Empty to open something instead.
    bool opens_folders = false; ///< A folder may be chosen too, and not only a file in it.

    /// It belongs to the screen beneath, and is called once the browser has closed. If it is told
    /// to save over a file, the player has agreed to that.
    std::function<void(const std::filesystem::path&)> chosen;
};

} // namespace chimp::ui
