#include "leftovers.hpp"

#include "chimp/files/disk.hpp"

#include <chrono>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {
namespace {

constexpr std::u8string_view temporary_prefix = u8".chimp-";
constexpr std::u8string_view temporary_suffix = u8".tmp";

bool is_leftover(const std::filesystem::path& path) {
    const std::u8string name = path.filename().u8string();
    if (!name.starts_with(temporary_prefix) || !name.ends_with(temporary_suffix)) {
        return false;
    }
    const std::optional<Stamp> found = stamp(path);
    const auto now = std::filesystem::file_time_type::clock::now();
    return found && found->written < now - std::chrono::minutes(1);
}

} // namespace

std::filesystem::path temporary_name() {
    std::filesystem::path name(temporary_prefix);
    name += std::to_string(std::random_device()());
    name += temporary_suffix;
    return name;
}

void remove_leftovers(const std::filesystem::path& folder) {
    constexpr auto options = std::filesystem::directory_options::skip_permission_denied;
    std::vector<std::filesystem::path> found;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, options, error), end;
         !error && entry != end; entry.increment(error)) {
        if (entry.depth() > 0) {
            entry.disable_recursion_pending();
        }
        if (is_leftover(entry->path())) {
            found.push_back(entry->path());
        }
    }
    for (const std::filesystem::path& path : found) {
        std::filesystem::remove(path, error);
    }
}

} // namespace chimp::files
