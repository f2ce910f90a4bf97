#include "paths.hpp"

#include "chimp/files/path.hpp"
#include "sdl.hpp"
#include "system_fonts/system_fonts.hpp"

namespace chimp::app {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
    const char* value = SDL_getenv(name);
    return files::to_path(value != nullptr ? value : "");
}

/// The data is under share/, except in a Windows package, where it is beside the executable, and in
/// a macOS bundle, where SDL's base path is the Resources folder.
fs::path data_folder() {
    const fs::path base_path = files::to_path(copy_and_free(SDL_GetBasePath()));
    const fs::path shared = files::full_path(base_path / ".." / "share" / "cheery-chimp");
    return files::is_there(shared) ? shared : base_path;
}

} // namespace

fs::path campaign_folder() {
    return data_folder() / "levels";
}

draw::FontSource font_source() {
    return {{{data_folder() / "Quicksand-Bold.ttf"}, {data_folder() / "Comfortaa-Bold.ttf"}},
            system_font_finder()};
}

fs::path home_folder() {
#ifdef _WIN32
    return from_environment("USERPROFILE");
#else
    return from_environment("HOME");
#endif
}

fs::path default_save_folder() {
    constexpr const char* name = "cheery-chimp";
    if (const SdlString folder{SDL_GetPrefPath("", name)}) {
        return files::to_path(folder.get());
    }
    // The folder could not be made. The game tells the player if it cannot save here either.
    return from_environment("HOME") / (std::string(".") + name);
}

} // namespace chimp::app
