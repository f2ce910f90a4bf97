#include "paths.hpp"

#include "chimp/files/path.hpp"
#include "sdl.hpp"

#include <array>

namespace chimp::app {
namespace {

namespace fs = std::filesystem;

using files::is_there;

fs::path from_environment(const char* name) {
    const char* value = SDL_getenv(name);
    return files::to_path(value != nullptr ? value : "");
}

/// The data is under share/, but for a Windows package, where it lies beside the executable, and a
/// macOS bundle, where SDL's base path is the Resources folder.
fs::path data_folder() {
    const fs::path beside = files::to_path(take_text(SDL_GetBasePath()));
    const fs::path shared = files::full_path(beside / ".." / "share" / "cheery-chimp");
    return is_there(shared) ? shared : beside;
}

// Each list has a bold face with Latin, Greek and Cyrillic first, then faces for other scripts.
#if defined(_WIN32)
constexpr std::array system_fonts{"segoeuib.ttf", "arialbd.ttf", "tahomabd.ttf", "seguisym.ttf",
                                  "msyhbd.ttc",   "YuGothB.ttc", "malgunbd.ttf"};

std::vector<fs::path> system_font_folders() {
    return {from_environment("WINDIR") / "Fonts"};
}
#elif defined(__APPLE__)
constexpr std::array system_fonts{"Arial Rounded Bold.ttf", "Arial Bold.ttf", "Helvetica.ttc",
                                  "Arial Unicode.ttf", "Hiragino Sans GB.ttc"};

std::vector<fs::path> system_font_folders() {
    return {"/System/Library/Fonts/Supplemental", "/System/Library/Fonts", "/Library/Fonts"};
}
#else
constexpr std::array system_fonts{"DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf",
                                  "LiberationSans-Bold.ttf", "NotoSansCJK-Bold.ttc",
                                  "DroidSansFallbackFull.ttf"};

/// Every distribution names its font folders differently, but none goes more than two deep.
std::vector<fs::path> system_font_folders() {
    std::vector<fs::path> folders{"/usr/share/fonts", "/usr/local/share/fonts",
                                  from_environment("HOME") / ".local/share/fonts"};
    std::size_t next = 0;
    for (int depth = 0; depth < 2; ++depth) {
        for (const std::size_t last = folders.size(); next < last; ++next) {
            std::error_code error;
            for (fs::directory_iterator entry(folders[next], error), end; !error && entry != end;
                 entry.increment(error)) {
                if (std::error_code ignored; entry->is_directory(ignored)) {
                    folders.push_back(entry->path());
                }
            }
        }
    }
    return folders;
}
#endif

} // namespace

fs::path campaign_folder() {
    return data_folder() / "levels";
}

std::vector<fs::path> font_files() {
    std::vector<fs::path> found;
    if (const fs::path own = data_folder() / "Quicksand-Bold.ttf"; is_there(own)) {
        found.push_back(own);
    }
    const std::vector<fs::path> folders = system_font_folders();
    for (const char* name : system_fonts) {
        for (const fs::path& folder : folders) {
            if (is_there(folder / name)) {
                found.push_back(folder / name);
                break;
            }
        }
    }
    return found;
}

fs::path user_folder() {
    constexpr const char* name = "cheery-chimp";
    if (const SdlText folder{SDL_GetPrefPath("", name)}) {
        return files::to_path(folder.get());
    }
    // The folder could not be made. The game tells the player if it cannot save here either.
    return from_environment("HOME") / (std::string(".") + name);
}

} // namespace chimp::app
