#include "pending.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/save_folder.hpp"
#include "chimp/files/save_text.hpp"

#include <fmt/format.h>

#include <chrono>
#include <random>
#include <utility>

namespace chimp::files {
namespace {

constexpr std::string_view pending_folder = "pending";

/// This separates the two saves in a file. A JSON string cannot hold it, as it has line breaks.
constexpr std::string_view divider = "\n//becomes\n";

template <class Records>
void drop_unchanged(Records& after, const Records& before) {
    std::erase_if(after, [&](const auto& record) {
        const auto old = before.find(record.first);
        return old != before.end() && old->second == record.second;
    });
}

} // namespace

std::error_code write_pending_change(const std::filesystem::path& folder, Save before, Save after) {
    // Only new wins and deals are written: they are never removed, and are most of a large save.
    drop_unchanged(after.results, std::exchange(before.results, {}));
    for (const auto& [series, boards] : std::exchange(before.dealt, {})) {
        drop_unchanged(after.dealt[series], boards);
    }
    const auto now =
        std::chrono::time_point_cast<std::chrono::microseconds>(std::chrono::system_clock::now());
    const std::string name =
        fmt::format("{}-{}.json", now.time_since_epoch().count(), std::random_device()());
    return write_atomically(
        folder / pending_folder / name,
        fmt::format("{}{}{}", amended_save("", {}, before), divider, amended_save("", {}, after)));
}

std::vector<PendingChange> pending_changes(const std::filesystem::path& folder) {
    std::vector<PendingChange> changes;
    for (const std::filesystem::path& file : list_levels(folder / pending_folder).paths) {
        const std::string text = read_file(file, max_save_bytes).bytes.value_or("");
        const std::size_t middle = text.find(divider);
        if (middle == std::string::npos) {
            continue;
        }
        ParsedSave before = parse_save(text.substr(0, middle));
        ParsedSave after = parse_save(text.substr(middle + divider.size()));
        if (before.state == SaveState::good && after.state == SaveState::good) {
            changes.push_back({file, std::move(before.save), std::move(after.save)});
        }
    }
    return changes;
}

} // namespace chimp::files
