#include "chimp/files/library.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/pack_writer.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_paths.hpp"
#include "chimp/files/share.hpp"
#include "chimp/jobs/cancel.hpp"

#include <algorithm>
#include <set>

namespace chimp::files {
namespace {

namespace fs = std::filesystem;

bool could_replace(const Pack& incoming, const Pack& kept) {
    if (!incoming.id.empty() && !kept.id.empty()) {
        return incoming.id == kept.id;
    }
    return incoming.name == kept.name && incoming.author == kept.author;
}

/// A level that differs counts as changed if `before` has its board or its name, or else as new.
void count_differences(const Pack& before, const Pack& after, Import& import) {
    std::set<std::string> texts;
    std::set<std::string> boards_and_names;
    for (const PackEntry& entry : before.entries) {
        if (const std::optional<Level>& level = entry.reading.level) {
            texts.insert(level_text(*level));
            boards_and_names.insert({share_code(level->puzzle), level->name});
        }
    }
    import.new_levels = import.changed_levels = 0;
    for (const PackEntry& entry : after.entries) {
        const std::optional<Level>& level = entry.reading.level;
        if (level && !texts.contains(level_text(*level))) {
            const bool was_there = boards_and_names.contains(share_code(level->puzzle)) ||
                                   boards_and_names.contains(level->name);
            ++(was_there ? import.changed_levels : import.new_levels);
        }
    }
}

/// Makes `kept` the match if the incoming pack could replace it. The highest version wins.
void update_match(const Pack& kept, const Pack& incoming, Import& import) {
    if (!could_replace(incoming, kept) ||
        (!import.match.empty() && kept.version <= import.old_version)) {
        return;
    }
    const bool is_later = !incoming.id.empty() && incoming.id == kept.id &&
                          incoming.version > kept.version && incoming.errors.empty();
    import.kind = is_later ? ImportKind::later_version : ImportKind::conflicting;
    import.match = kept.manifest;
    import.old_version = kept.version;
    count_differences(kept, incoming, import);
}

/// A pack with no title is named after its file, so the copy keeps that name where it can.
fs::path path_for_import(const fs::path& save_folder, const fs::path& file) {
    const std::string stem = to_text(file.stem());
    const bool is_hidden = stem.starts_with('.') || stem.starts_with('~');
    return unused_path(save_folder / library_name /
                       (is_hidden ? json_file_name(stem) : to_path(stem + ".json")));
}

/// Lists the subfolders first, and then the pack files.
std::vector<fs::path> packs_in(const fs::path& folder) {
    const FolderContents contents = list_folder(folder);
    std::vector<fs::path> packs = contents.folders;
    std::ranges::copy_if(contents.json_files, std::back_inserter(packs), is_pack_file);
    return packs;
}

} // namespace

std::vector<fs::path> own_packs(const fs::path& save_folder) {
    std::vector<fs::path> own;
    std::set<std::string> ids_and_titles;
    for (const fs::path& path : packs_in(save_folder / my_packs_name)) {
        const Pack pack = read_pack_heading(path);
        const std::string& key = pack.id.empty() ? pack.name : pack.id;
        if (is_folder(path)) {
            ids_and_titles.insert({key, pack.name});
        }
        if (is_folder(path) || !ids_and_titles.contains(key)) {
            own.push_back(path);
        }
    }
    return own;
}

std::vector<fs::path> imported_packs(const fs::path& save_folder) {
    const FolderContents contents = list_folder(save_folder / library_name);
    std::vector<fs::path> kept = contents.json_files;
    kept.insert(kept.end(), contents.folders.begin(), contents.folders.end());
    return kept;
}

bool needs_no_link(const fs::path& save_folder, const fs::path& pack) {
    return pack == save_folder / my_levels_name ||
           pack.parent_path() == save_folder / my_packs_name ||
           pack.parent_path() == save_folder / library_name;
}

DiskPlan plan_import(const fs::path& save_folder, const fs::path& file) {
    const FileContents contents = read_file(file, max_pack_bytes);
    const auto has_same_bytes = [&](const fs::path& kept) {
        return stamp(kept).value_or(FileStamp{}).size == contents.bytes->size() &&
               read_file(kept, max_pack_bytes).bytes == contents.bytes;
    };
    if (contents.bytes && std::ranges::any_of(imported_packs(save_folder), has_same_bytes)) {
        return {};
    }
    return plan_copy(file, path_for_import(save_folder, file));
}

DiskPlan plan_copy(const fs::path& from, const fs::path& to) {
    const FileContents contents = read_file(from, max_pack_bytes);
    return contents.bytes ? DiskPlan{.commit = WriteStep{to, *contents.bytes}}
                          : refused(contents.error);
}

DiskPlan plan_removal(const fs::path& pack) {
    return {.commit =
                MoveStep{pack, unused_path(pack.parent_path() / deleted_name / pack.filename())}};
}

DiskPlan plan_restoration(const MoveStep& removal) {
    return {.commit = MoveStep{removal.to, unused_path(removal.from)}};
}

Import examine_import(const fs::path& save_folder, const fs::path& file, std::string bytes,
                      const std::atomic<bool>* cancelled) {
    Import import{.bytes = std::move(bytes)};
    const Pack incoming = parse_pack_file(import.bytes, file);
    if (incoming.entries.empty()) {
        return import;
    }
    import.kind = ImportKind::new_pack;
    import.title = incoming.name;
    import.version = incoming.version;
    import.separate_path = path_for_import(save_folder, file);

    const std::string content = content_fingerprint(incoming);
    std::vector<fs::path> packs = own_packs(save_folder);
    std::ranges::copy(imported_packs(save_folder), std::back_inserter(packs));
    for (const fs::path& path : packs) {
        if (jobs::is_cancelled(cancelled)) {
            return {};
        }
        const bool is_kept_file = path.parent_path().filename() == library_name && !is_folder(path);
        const Pack pack = read_pack(path, cancelled);
        const bool is_same = read_file(path, max_pack_bytes).bytes == import.bytes ||
                             (pack.name == incoming.name && content_fingerprint(pack) == content);
        if (is_same) {
            return {.kind = ImportKind::known, .title = pack.name, .match = path};
        }
        if (is_kept_file) {
            update_match(pack, incoming, import);
        }
    }
    return import;
}

DiskPlan plan_keeping_both(const Import& import) {
    return {.commit = WriteStep{import.separate_path, import.bytes}};
}

DiskPlan plan_replacing(const Import& import) {
    DiskPlan plan =
        plan_copy(import.match, import.match.parent_path() / deleted_name /
                                    to_path(to_text(import.match.stem()) + ".replaced.json"));
    if (plan.commit) {
        plan.preparation = {*plan.commit};
        plan.commit = WriteStep{import.match, import.bytes};
    }
    return plan;
}

} // namespace chimp::files
