#include "chimp/files/pack_writer.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/i18n/translator.hpp"
#include "json_writer.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace chimp::files {
namespace {

/// Each line after the first is moved in by two spaces.
std::string indented(std::string_view text) {
    std::string moved;
    for (const char byte : text.substr(0, text.find_last_not_of('\n') + 1)) {
        moved += byte == '\n' ? "\n  " : std::string_view(&byte, 1);
    }
    return moved;
}

/// An object of some lines, the extras, and last a list with an item to a line.
std::string object_text(std::string lines, const std::vector<Extra>& extras, std::string_view key,
                        const std::vector<std::string>& items) {
    for (const Extra& extra : extras) {
        lines += member_line(extra.key, extra.json);
    }
    const std::string list =
        items.empty() ? "[]" : indented(fmt::format("[\n{}", fmt::join(items, ",\n"))) + "\n]";
    return fmt::format("{{\n{}  \"{}\": {}\n}}", lines, key, indented(list));
}

/// A value that could not be understood gives way to the game's own.
bool is_replaced(const Extra& extra, const Pack& pack) {
    return (extra.key == "id" && !pack.id.empty()) ||
           (extra.key == "version" && pack.version > 0) ||
           (extra.key == "copy_of" && !pack.copy_of.empty()) ||
           (extra.key == "exported" && !pack.exported.empty()) ||
           (extra.key == "moving" && !pack.moving.empty());
}

std::string identity_lines(const Pack& pack) {
    return text_member_line("id", pack.id) +
           (pack.version > 0 ? member_line("version", std::to_string(pack.version)) : "");
}

/// `more_lines` follow the title and the author.
std::string pack_text(const Pack& pack, const std::string& more_lines,
                      std::string (*text_of)(const PackEntry&)) {
    std::vector<std::vector<std::string>> levels(pack.chapters.size());
    for (const PackEntry& entry : pack.entries) {
        levels.at(entry.chapter).push_back(text_of(entry));
    }
    std::vector<std::string> chapters;
    chapters.reserve(pack.chapters.size());
    for (const Chapter& chapter : pack.chapters) {
        chapters.push_back(object_text(text_member_line("name", chapter.name) +
                                           text_member_line("scene", chapter.scene),
                                       chapter.extras, "levels", levels[chapters.size()]));
    }
    std::vector<Extra> extras = pack.extras;
    std::erase_if(extras, [&](const Extra& extra) { return is_replaced(extra, pack); });
    return object_text(text_member_line("title", pack.name) +
                           text_member_line("author", pack.author) + more_lines,
                       extras, "chapters", chapters) +
           '\n';
}

std::string whole_level(const PackEntry& entry) {
    std::string text = entry.reading.draft ? level_text(*entry.reading.draft)
                       : entry.is_inside_file()
                           ? entry.json
                           : read_file(entry.path, max_pack_bytes).bytes.value_or("");
    return text.erase(text.find_last_not_of('\n') + 1);
}

/// The bytes of each file of an unpacked pack, whose entries are given those files' paths.
std::map<std::filesystem::path, std::string> lay_out_files(const std::filesystem::path& folder,
                                                           Pack& pack) {
    std::map<std::filesystem::path, std::string> files;
    std::map<std::string, int> uses;
    for (PackEntry& entry : pack.entries) {
        const std::string name =
            safe_file_name(entry.reading.draft ? entry.reading.draft->name : "");
        const std::string text = whole_level(entry) + '\n';
        do {
            const int use = ++uses[name];
            entry.path =
                folder / to_path(use == 1 ? name + ".json" : fmt::format("{}-{}.json", name, use));
        } while (!files.try_emplace(entry.path, text).second);
    }
    files.emplace(folder / manifest_name, manifest_text(pack));
    return files;
}

/// The files are written in a hidden folder, which then gets its name.
DiskPlan plan_new_folder(const std::filesystem::path& folder, Pack& pack) {
    const std::filesystem::path hidden = folder.parent_path() / temporary_name();
    DiskPlan plan{.commit = MoveStep{hidden, folder}, .rollback = {RemoveStep{hidden}}};
    for (auto& [path, text] : lay_out_files(hidden, pack)) {
        plan.preparation.emplace_back(WriteStep{path, std::move(text)});
    }
    return plan;
}

/// No one rename can fill a folder that is there. After a kill, unpacking again finishes it.
DiskPlan plan_filling_folder(const std::filesystem::path& folder, Pack& pack) {
    DiskPlan plan;
    for (auto& [path, text] : lay_out_files(folder, pack)) {
        const Contents old = read_file(path, max_pack_bytes);
        if (old.missing) {
            plan.preparation.emplace_back(WriteStep{path, std::move(text)});
            plan.rollback.emplace_back(RemoveStep{path});
        } else if (old.bytes != text) {
            return refused(
                fmt::format("{} is there already and holds something else: choose an empty folder",
                            in_quotes(name_of(path))));
        }
    }
    return plan;
}

bool is_file_of(const std::filesystem::path& file, const Pack& pack) {
    const auto is_it = [&](const std::filesystem::path& own) {
        std::error_code ignored;
        return full_path(own) == full_path(file) || equivalent(own, file, ignored);
    };
    return is_it(pack.manifest) ||
           (is_there(file) && std::ranges::any_of(pack.entries, is_it, &PackEntry::path));
}

} // namespace

std::string manifest_text(const Pack& pack) {
    const std::string notes =
        text_member_line("copy_of", pack.copy_of) + text_member_line("exported", pack.exported) +
        (pack.moving.empty() ? "" : member_line("moving", json_string(pack.moving)));
    return pack_text(pack, identity_lines(pack) + notes,
                     [](const PackEntry& entry) { return json_string(name_of(entry.path)); });
}

bool replaces_extra(const Pack& pack) {
    return std::ranges::any_of(pack.extras,
                               [&](const Extra& extra) { return is_replaced(extra, pack); });
}

std::string content_fingerprint(const Pack& pack) {
    return fmt::format("{:016x}", fingerprint(pack_text(pack, "", whole_level)));
}

bool may_replace(const std::filesystem::path& file, const Pack& pack) {
    if (!is_there(file)) {
        return true;
    }
    const Pack old = is_pack_file(file) ? read_pack(file) : Pack{};
    return !old.is_loose() && is_same_pack(old, pack);
}

DiskPlan plan_pack_file(const std::filesystem::path& file, const Pack& pack) {
    if (!pack.errors.empty()) {
        return refused(describe(name_of(pack.manifest), pack.errors.front()));
    }
    if (pack.entries.empty()) {
        return refused("it has no levels");
    }
    if (pack.entries.size() > max_pack_levels) {
        return refused(
            fmt::format("a pack file has at most {} levels", i18n::with_commas(max_pack_levels)));
    }
    if (is_file_of(file, pack)) {
        return refused(fmt::format("{} is one of the pack's own files: choose another name",
                                   in_quotes(name_of(file))));
    }
    std::string text = pack_text(pack, identity_lines(pack), whole_level);
    if (text.size() > max_pack_bytes) {
        return refused(too_big(max_pack_bytes));
    }
    return {.commit = WriteStep{file, std::move(text)}};
}

DiskPlan plan_unpacking(const std::filesystem::path& folder, Pack pack) {
    const std::filesystem::path named = full_folder_path(folder);
    return is_there(named) ? plan_filling_folder(named, pack) : plan_new_folder(named, pack);
}

} // namespace chimp::files
