#include "chimp/edit/recovery.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"

#include <iomanip>
#include <sstream>

namespace chimp::edit {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_mark = "//draft-1";

fs::path draft_path(const fs::path& folder, const fs::path& file) {
    return folder /
           ((file.empty() ? "new" : std::to_string(fingerprint(files::to_text(file)))) + ".json");
}

std::optional<KeptDraft> read_draft(const fs::path& path) {
    const std::optional<std::string> bytes =
        files::read_file(path, 2 * files::max_level_bytes).bytes;
    std::istringstream in(bytes.value_or(""));
    std::string mark;
    std::string file;
    Origin origin;
    if (!(in >> mark >> origin.fingerprint >> std::quoted(file)) || mark != draft_mark ||
        in.eof()) {
        return std::nullopt;
    }
    origin.path = files::to_path(file);
    const std::optional<files::Level> level =
        files::parse_level(std::string_view(*bytes).substr(static_cast<std::size_t>(in.tellg())))
            .draft;
    return level ? std::optional(KeptDraft{*level, origin}) : std::nullopt;
}

} // namespace

/// FNV-1a, which is the same in every build.
std::uint64_t fingerprint(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

std::optional<std::string> keep_draft(const fs::path& folder, const KeptDraft& draft) {
    std::ostringstream text;
    text << draft_mark << ' ' << draft.origin.fingerprint << ' '
         << std::quoted(files::to_text(draft.origin.path)) << '\n'
         << files::level_text(draft.level);
    return files::write_file(draft_path(folder, draft.origin.path), text.str());
}

void forget_draft(const fs::path& folder, const fs::path& file) {
    std::error_code ignored;
    fs::remove(draft_path(folder, file), ignored);
}

std::optional<KeptDraft> kept_draft(const fs::path& folder, const fs::path& file) {
    return read_draft(draft_path(folder, file));
}

std::optional<KeptDraft> newest_draft(const fs::path& folder) {
    std::optional<KeptDraft> newest;
    auto latest = fs::file_time_type::min();
    for (const fs::path& path : files::list_levels(folder).paths) {
        const std::optional<files::Stamp> stamp = files::stamp(path);
        if (auto draft = read_draft(path); draft && stamp && stamp->written >= latest) {
            newest = std::move(draft);
            latest = stamp->written;
        }
    }
    return newest;
}

} // namespace chimp::edit
