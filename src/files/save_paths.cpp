#include "chimp/files/save_paths.hpp"

#include "chimp/files/path.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chimp::files {
namespace {

/// Returns the part of a Windows or POSIX path from "my-levels" or "my-packs" on, or else "".
std::string part_within_save_folder(std::string path) {
    std::ranges::replace(path, '\\', '/');
    for (const std::string_view name : {my_packs_name, my_levels_name}) {
        if (const std::size_t at = path.rfind(fmt::format("/{}/", name)); at != std::string::npos) {
            return path.substr(at + 1);
        }
    }
    return "";
}

} // namespace

std::filesystem::path folder_of_save(const std::filesystem::path& save_folder, SaveNumber number) {
    return number == first_save ? save_folder : save_folder / players_name / std::to_string(number);
}

std::string stored_path(const std::filesystem::path& save_folder,
                        const std::filesystem::path& path) {
    const std::filesystem::path start = save_folder / "";
    if (path / "" == start) {
        return ".";
    }
    if (!to_text(path).starts_with(to_text(start))) {
        return to_text(path);
    }
    const std::u8string within =
        std::filesystem::path(path.native().substr(start.native().size())).generic_u8string();
    return {within.begin(), within.end()};
}

std::filesystem::path resolved_path(const std::filesystem::path& save_folder,
                                    const std::string& stored) {
    std::filesystem::path path = stored == "." ? save_folder : to_path(stored);
    if (stored.empty() || (is_absolute_path(path) && is_there(path))) {
        return path;
    }
    const std::string part = part_within_save_folder(stored);
    std::filesystem::path moved = save_folder / to_path(part).make_preferred();
    if (!part.empty() && is_there(moved)) {
        return moved;
    }
    return is_absolute_path(path) ? path : save_folder / path.make_preferred();
}

} // namespace chimp::files
