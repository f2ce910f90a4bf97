#include "chimp/files/pack.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "chimp/jobs/cancel.hpp"
#include "json_document.hpp"
#include "manifest_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>

namespace chimp::files {
namespace {

std::string folder_name(const std::filesystem::path& folder) {
    return printable(name_of(full_folder_path(folder)));
}

/// Returns true if the quoted key occurs anywhere, in any letter case. It is quicker than parsing.
bool mentions_key(std::string_view bytes, const std::string& lower_case_key) {
    return lower_case(unicode::decode(bytes).text).find('"' + lower_case_key + '"') !=
           std::string::npos;
}

/// Skips a large file with no board, because parsing other programs' JSON could take seconds.
LevelReading read_if_likely_level(const std::filesystem::path& path) {
    constexpr std::size_t always_parsed_bytes = std::size_t{16} << 10;
    const FileContents contents = read_file(path, max_level_bytes);
    if (!contents.bytes) {
        return failed_reading(contents.error);
    }
    if (contents.bytes->size() > always_parsed_bytes && unicode::decode(*contents.bytes).is_whole &&
        !mentions_key(*contents.bytes, "board")) {
        return failed_reading(R"(this is no level: it has no "board")");
    }
    return parse_level(*contents.bytes, to_text(path.stem()));
}

Pack read_manifest_file(const std::filesystem::path& path, const LevelFiles* level_files) {
    const FileContents contents = read_file(path, max_pack_bytes);
    return contents.bytes ? read_manifest(*contents.bytes, path, level_files)
                          : Pack{.manifest = path, .errors = {{.message = contents.error}}};
}

void add_unlisted_files(Pack& pack, const LevelFiles& found) {
    std::set<std::filesystem::path> listed;
    for (const PackEntry& entry : pack.entries) {
        listed.insert(entry.path);
    }
    for (const std::filesystem::path& path : found.paths) {
        if (!listed.contains(path)) {
            pack.entries.push_back({.path = path, .chapter = pack.chapters.size() - 1});
        }
    }
    std::ranges::stable_sort(pack.entries, {}, [](const PackEntry& entry) {
        return std::pair(entry.chapter, entry.is_side);
    });
}

/// Counts A to Z and then AA, AB and so on, from 0.
std::string letters_for(std::size_t index) {
    constexpr std::size_t alphabet = 26;
    return (index < alphabet ? "" : letters_for(index / alphabet - 1)) +
           static_cast<char>('A' + index % alphabet);
}

/// Drops any pack file in the folder, which `chimp pack` may have left there: it is not a level.
void read_level_files(Pack& pack, const std::atomic<bool>* cancelled) {
    for (PackEntry& entry : pack.entries) {
        if (jobs::is_cancelled(cancelled)) {
            pack.entries.clear();
            return;
        }
        if (!entry.is_inside_file()) {
            entry.reading = read_if_likely_level(entry.path);
        }
    }
    std::erase_if(pack.entries, [](const PackEntry& entry) {
        return !entry.is_inside_file() && !entry.reading.draft && is_pack_file(entry.path);
    });
}

Pack with_default_title_and_chapter(Pack pack, const std::string& name) {
    pack.name = pack.name.empty() ? name : pack.name;
    pack.chapters.resize(std::max<std::size_t>(pack.chapters.size(), 1));
    return pack;
}

/// Lists the folder's levels as entries, but does not read them.
Pack read_folder(const std::filesystem::path& folder) {
    const LevelFiles found = list_levels(folder);
    Pack pack = with_default_title_and_chapter(
        found.manifests.empty() ? Pack{.manifest = folder / manifest_name}
                                : read_manifest_file(found.manifests.front(), &found),
        folder_name(folder));
    if (found.manifests.size() > 1) {
        pack.errors.push_back(
            {.message = fmt::format("this folder also has {}, which is not read: remove one",
                                    in_quotes(name_of(found.manifests[1])))});
    }
    pack.error = found.error;
    add_unlisted_files(pack, found);
    return pack;
}

Pack with_title_from_file_name(Pack pack) {
    const std::string name = printable(to_text(pack.manifest.stem()));
    return with_default_title_and_chapter(std::move(pack), name);
}

} // namespace

std::string PackEntry::title() const {
    return reading.draft ? reading.draft->name : printable(name_of(path));
}

bool Pack::is_unpacked() const {
    return has_manifest_name(manifest) && std::ranges::none_of(entries, &PackEntry::is_inside_file);
}

std::optional<std::size_t> Pack::index_of(const std::filesystem::path& file) const {
    const auto found = std::ranges::find(entries, file, &PackEntry::path);
    return found == entries.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - entries.begin()));
}

std::vector<LevelPlace> level_places(const Pack& pack) {
    std::vector<LevelPlace> places;
    std::set<std::size_t> chapters;
    std::size_t main_levels = 0;
    std::size_t side_levels = 0;
    bool has_main_trail = false;
    for (const PackEntry& entry : pack.entries) {
        if (chapters.insert(entry.chapter).second) {
            has_main_trail = !entry.is_side;
            side_levels = 0;
        }
        const bool is_side = entry.is_side && has_main_trail;
        places.push_back(
            {is_side, is_side ? std::to_string(chapters.size()) + letters_for(side_levels++)
                              : std::to_string(++main_levels)});
    }
    return places;
}

std::string new_pack_id() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

bool is_same_pack(const Pack& a, const Pack& b) {
    if (!a.id.empty() || !b.id.empty() || a.name != b.name) {
        return !a.id.empty() && a.id == b.id;
    }
    std::set<std::string> boards;
    for (const PackEntry& entry : a.entries) {
        if (entry.reading.draft) {
            boards.insert(share_code(entry.reading.draft->puzzle));
        }
    }
    return std::ranges::any_of(b.entries, [&](const PackEntry& entry) {
        return entry.reading.draft && boards.contains(share_code(entry.reading.draft->puzzle));
    });
}

bool has_manifest_name(const std::filesystem::path& path) {
    return lower_case(name_of(path)) == manifest_name;
}

bool is_pack_file(const std::filesystem::path& path) {
    const FileContents contents = read_file(path, max_pack_bytes);
    if (!contents.bytes) {
        return false;
    }
    const std::string& bytes = *contents.bytes;
    if (!mentions_key(bytes, "chapters") && !mentions_key(bytes, "levels") &&
        !has_manifest_name(path)) {
        return false;
    }
    const JsonDocument document(bytes);
    if (!document.root()) {
        return mentions_key(bytes, "chapters") || !mentions_key(bytes, "board");
    }
    const auto has = [&](std::string_view key) { return document.root()->find(key) != nullptr; };
    return !has("board") &&
           (has_manifest_name(path) || has("chapters") || has("chapter") || has("levels"));
}

Pack read_pack_heading(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return read_folder(path);
    }
    Pack pack = read_manifest_file(path, nullptr);
    if (has_manifest_name(path) && pack.entries.empty()) {
        return read_folder(path.has_parent_path() ? path.parent_path() : ".");
    }
    return with_title_from_file_name(std::move(pack));
}

Pack read_pack(const std::filesystem::path& path, const std::atomic<bool>* cancelled) {
    Pack pack = read_pack_heading(path);
    read_level_files(pack, cancelled);
    return pack;
}

Pack parse_pack_file(std::string_view bytes, const std::filesystem::path& path) {
    return with_title_from_file_name(read_manifest(bytes, path, nullptr));
}

} // namespace chimp::files
