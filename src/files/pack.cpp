#include "chimp/files/pack.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "json_document.hpp"
#include "manifest_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace chimp::files {
namespace {

std::string folder_name(const std::filesystem::path& folder) {
    const std::filesystem::path full = full_path(folder);
    return printable(name_of(full.has_filename() ? full : full.parent_path()));
}

/// A folder may be full of other programs' JSON, which would take seconds to parse and fault.
Reading read_unless_foreign(const std::filesystem::path& path) {
    constexpr std::size_t roomy_level = std::size_t{16} << 10;
    const std::string bytes = read_file(path, max_level_bytes).bytes.value_or("");
    const unicode::Decoded decoded = unicode::decode(bytes);
    if (bytes.size() <= roomy_level || !decoded.is_whole ||
        lower_case(decoded.text).find(R"("board")") != std::string::npos) {
        return read_level(path);
    }
    return failed_reading(R"(this is no level: it has no "board")");
}

Pack read_manifest_file(const std::filesystem::path& path, const Listing* loose) {
    const Contents contents = read_file(path, max_pack_bytes);
    Pack pack = contents.bytes ? read_manifest(*contents.bytes, path, loose)
                               : Pack{.errors = {{.message = contents.error}}};
    pack.manifest = path;
    return pack;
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
void read_loose_levels(Pack& pack) {
    for (PackEntry& entry : pack.entries) {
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
    read_loose_levels(pack);
    return pack;
}

} // namespace

std::string PackEntry::title() const {
    return reading.draft ? reading.draft->name : printable(name_of(path));
}

bool Pack::is_loose() const {
    return has_manifest_name(manifest) && std::ranges::none_of(entries, &PackEntry::is_inside_file);
}

bool has_manifest_name(const std::filesystem::path& path) {
    return lower_case(name_of(path)) == manifest_name;
}

bool is_pack_file(const std::filesystem::path& path) {
    const Contents contents = read_file(path, max_pack_bytes);
    if (!contents.bytes) {
        return false;
    }
    const std::string text = lower_case(plain_text(*contents.bytes).text);
    const bool has_chapters = text.find(R"("chapters")") != std::string::npos;
    if (!has_chapters && text.find(R"("levels")") == std::string::npos &&
        !has_manifest_name(path)) {
        return false;
    }
    const JsonDocument document(*contents.bytes);
    if (!document.root()) {
        return has_chapters || text.find(R"("board")") == std::string::npos;
    }
    const auto has = [&](std::string_view key) { return document.root()->find(key) != nullptr; };
    return !has("board") &&
           (has_manifest_name(path) || has("chapters") || has("chapter") || has("levels"));
}

Pack read_pack(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return read_folder(path);
    }
    Pack pack = read_manifest_file(path, nullptr);
    if (has_manifest_name(path) && pack.entries.empty()) {
        return read_folder(path.has_parent_path() ? path.parent_path() : ".");
    }
    return with_defaults(std::move(pack), printable(to_text(path.stem())));
}

} // namespace chimp::files
