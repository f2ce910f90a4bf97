#include "chimp/files/pack.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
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

/// A folder may be full of other programs' JSON, which would take seconds to parse and fault.
Reading read_unless_foreign(const std::filesystem::path& path) {
    constexpr std::size_t roomy_level = std::size_t{16} << 10;
    const Contents contents = read_file(path, max_level_bytes);
    if (!contents.bytes) {
        return failed_reading(contents.error);
    }
    if (contents.bytes->size() > roomy_level && is_text(*contents.bytes) &&
        !mentions_key(*contents.bytes, "board")) {
        return failed_reading(R"(this is no level: it has no "board")");
    }
    return parse_level(*contents.bytes, to_text(path.stem()));
}

Pack read_manifest_file(const std::filesystem::path& path, const Listing* loose) {
    const Contents contents = read_file(path, max_pack_bytes);
    return contents.bytes ? read_manifest(*contents.bytes, path, loose)
                          : Pack{.manifest = path, .errors = {{.message = contents.error}}};
}

void add_unnamed_files(Pack& pack, const Listing& listing) {
    std::set<std::filesystem::path> named;
    for (const PackEntry& entry : pack.entries) {
        named.insert(entry.path);
    }
    for (const std::filesystem::path& path : listing.paths) {
        if (!named.contains(path)) {
            pack.entries.push_back({.path = path, .chapter = pack.chapters.size() - 1});
        }
    }
}

/// A pack file in a pack's folder, as `chimp pack` may leave one, is none of its levels.
void read_loose_levels(Pack& pack, const std::atomic<bool>* cancelled) {
    for (PackEntry& entry : pack.entries) {
        if (cancelled != nullptr && *cancelled) {
            pack.entries.clear();
            return;
        }
        if (!entry.is_inside_file()) {
            entry.reading = read_unless_foreign(entry.path);
        }
    }
    std::erase_if(pack.entries, [](const PackEntry& entry) {
        return !entry.is_inside_file() && !entry.reading.draft && is_pack_file(entry.path);
    });
}

Pack with_defaults(Pack pack, const std::string& name) {
    pack.name = pack.name.empty() ? name : pack.name;
    pack.chapters.resize(std::max<std::size_t>(pack.chapters.size(), 1));
    return pack;
}

/// The entries for its files are left unread.
Pack read_folder(const std::filesystem::path& folder) {
    const Listing listing = list_levels(folder);
    Pack pack = with_defaults(listing.manifests.empty()
                                  ? Pack{.manifest = folder / manifest_name}
                                  : read_manifest_file(listing.manifests.front(), &listing),
                              folder_name(folder));
    if (listing.manifests.size() > 1) {
        pack.errors.push_back(
            {.message = fmt::format("this folder also has {}, which is not read: remove one",
                                    in_quotes(name_of(listing.manifests[1])))});
    }
    pack.error = listing.error;
    add_unnamed_files(pack, listing);
    return pack;
}

Pack with_files_name(Pack pack) {
    const std::string name = printable(to_text(pack.manifest.stem()));
    return with_defaults(std::move(pack), name);
}

} // namespace

std::string PackEntry::title() const {
    return reading.draft ? reading.draft->name : printable(name_of(path));
}

bool Pack::is_loose() const {
    return has_manifest_name(manifest) && std::ranges::none_of(entries, &PackEntry::is_inside_file);
}

std::optional<std::size_t> Pack::index_of(const std::filesystem::path& file) const {
    const auto found = std::ranges::find(entries, file, &PackEntry::path);
    return found == entries.end()
               ? std::nullopt
               : std::optional(static_cast<std::size_t>(found - entries.begin()));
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
    const Contents contents = read_file(path, max_pack_bytes);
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
    return with_files_name(std::move(pack));
}

Pack read_pack(const std::filesystem::path& path, const std::atomic<bool>* cancelled) {
    Pack pack = read_pack_heading(path);
    read_loose_levels(pack, cancelled);
    return pack;
}

Pack parse_pack_file(std::string_view bytes, const std::filesystem::path& path) {
    return with_files_name(read_manifest(bytes, path, nullptr));
}

} // namespace chimp::files
