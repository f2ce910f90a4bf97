#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace chimp::ui {

/// Asks for the file browser, in which the player chooses what to open or where to save.
struct Browse {
    std::string title;
    std::string save_name;      ///< The name to save under, or empty to open something.
    bool opens_folders = false; ///< If true, a folder may be chosen as well as a file.

    /// This is called once the browser has closed, and may refer to the screen beneath it. If the
    /// path is an existing file, the player has already agreed to overwrite it.
    std::function<void(const std::filesystem::path&)> chosen;
};

} // namespace chimp::ui
