#include "chimp/edit/autosave.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_paths.hpp"

#include <fmt/format.h>

#include <iomanip>
#include <map>
#include <sstream>

namespace chimp::edit {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_format_tag = "//draft-1";

fs::path lock_path(fs::path draft) {
    return draft.replace_extension(".lock");
}

fs::path save_folder_of(const fs::path& draft) {
    return draft.parent_path().parent_path();
}

std::vector<fs::path> newest_first(const fs::path& folder) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> by_time;
    for (const fs::path& path : files::list_levels(folder).paths) {
        by_time.emplace(files::stamp(path).value_or(files::FileStamp{}).written, path);
    }
    std::vector<fs::path> paths;
    for (const auto& [written, path] : by_time) {
        paths.push_back(path);
    }
    return paths;
}

std::optional<AutosavedDraft> read_draft(const fs::path& path) {
    const std::optional<std::string> bytes =
        files::read_file(path, 2 * files::max_level_bytes).bytes;
    std::istringstream in(bytes.value_or(""));
    std::string mark;
    std::string file;
    DraftOrigin origin;
    if (!(in >> mark >> origin.fingerprint >> std::quoted(file)) || mark != draft_format_tag ||
        in.eof()) {
        return std::nullopt;
    }
    origin.path = files::resolved_path(save_folder_of(path), file);
    const std::optional<files::Level> level =
        files::parse_level(std::string_view(*bytes).substr(static_cast<std::size_t>(in.tellg())))
            .draft;
    return level ? std::optional(AutosavedDraft{*level, origin}) : std::nullopt;
}

} // namespace

std::vector<AutosavedDraft> recoverable_drafts(const fs::path& folder) {
    std::vector<AutosavedDraft> drafts;
    for (const fs::path& path : newest_first(folder)) {
        if (auto draft = read_draft(path); draft && !files::FileLock(lock_path(path)).timed_out()) {
            drafts.push_back(std::move(*draft));
        }
    }
    return drafts;
}

AutosaveFile::AutosaveFile(const fs::path& folder, const fs::path& level_file) {
    for (const fs::path& path : newest_first(folder)) {
        if (const auto draft = try_lock(path) ? read() : std::nullopt;
            draft && draft->origin.path == level_file) {
            return;
        }
    }
    int number = 1;
    while (!try_lock(folder / fmt::format("draft-{}.json", number)) || files::stamp(path_)) {
        ++number;
    }
}

bool AutosaveFile::try_lock(const fs::path& path) {
    path_ = path;
    return !lock_.emplace(lock_path(path)).timed_out();
}

std::optional<AutosavedDraft> AutosaveFile::read() const {
    return read_draft(path_);
}

std::optional<std::string> AutosaveFile::write(const std::optional<AutosavedDraft>& draft) const {
    if (!draft) {
        std::error_code ignored;
        fs::remove(path_, ignored);
        return std::nullopt;
    }
    std::ostringstream text;
    text << draft_format_tag << ' ' << draft->origin.fingerprint << ' '
         << std::quoted(files::stored_path(save_folder_of(path_), draft->origin.path)) << '\n'
         << files::level_text(draft->level);
    return files::write_file(path_, text.str());
}

} // namespace chimp::edit
