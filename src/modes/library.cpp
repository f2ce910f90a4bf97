#include "chimp/modes/library.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/library.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_paths.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"

#include <algorithm>

namespace chimp::modes {
namespace {

LibraryPack read_library_pack(const std::filesystem::path& path, const i18n::Language& language,
                              const std::atomic<bool>& cancelled) {
    const files::Pack pack = files::read_pack(path, &cancelled);
    LibraryPack row{.path = path,
                    .title = files::translated(pack.translations, language, "title", pack.name),
                    .author = pack.author,
                    .version = pack.version,
                    .is_file = !files::is_folder(path)};
    for (const files::PackEntry& entry : pack.entries) {
        row.boards.push_back(entry.reading.level ? files::share_code(entry.reading.level->puzzle)
                                                 : "");
    }
    return row;
}

void follow_link(const std::filesystem::path& save_folder, const std::string& link,
                 const std::string& last_title, const i18n::Language& language,
                 const std::atomic<bool>& cancelled, LibraryScan& scan) {
    const std::filesystem::path path = files::resolved_path(save_folder, link);
    if (!files::is_there(path)) {
        scan.packs.push_back({.path = path,
                              .link = link,
                              .title = files::printable(last_title),
                              .is_missing = true});
    } else if (files::needs_no_link(save_folder, path) ||
               (files::stamp(path) && !carry_out(files::plan_import(save_folder, path)))) {
        scan.needless_links.push_back(link);
    } else {
        scan.packs.emplace_back(read_library_pack(path, language, cancelled)).link = link;
    }
}

} // namespace

LibraryScan scan_library(const std::filesystem::path& save_folder, const files::Library& links,
                         const i18n::Language& language, const std::atomic<bool>& cancelled) {
    LibraryScan scan;
    for (const auto& [link, last_title] : links) {
        if (!cancelled) {
            follow_link(save_folder, link, last_title, language, cancelled, scan);
        }
    }
    for (const auto& packs : {files::own_packs(save_folder), files::imported_packs(save_folder)}) {
        for (const std::filesystem::path& path : packs) {
            if (!cancelled) {
                scan.packs.push_back(read_library_pack(path, language, cancelled));
            }
        }
    }
    std::ranges::stable_sort(scan.packs, files::natural_less, &LibraryPack::title);
    return scan;
}

} // namespace chimp::modes
