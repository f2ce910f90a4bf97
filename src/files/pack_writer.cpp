#include "chimp/files/pack_writer.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/i18n/translator.hpp"
#include "json_writer.hpp"
#include "translations_json.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace chimp::files {
namespace {

/// Indents every line but the first by two spaces.
std::string indented(std::string_view text) {
    std::string result;
    for (const char byte : text.substr(0, text.find_last_not_of('\n') + 1)) {
        result += byte == '\n' ? "\n  " : std::string_view(&byte, 1);
    }
    return result;
}

/// Writes the member `key` of an object, with one item of its list on each line.
std::string list_member(std::string_view key, const std::vector<std::string>& items) {
    const std::string list =
        items.empty() ? "[]" : indented(fmt::format("[\n{}", fmt::join(items, ",\n"))) + "\n]";
    return fmt::format("  \"{}\": {}", key, indented(list));
}

/// Writes an object: `lines`, then the extras, and last the members that are lists.
std::string object_text(std::string lines, const std::vector<ExtraMember>& extras,
                        const std::string& lists) {
    for (const ExtraMember& extra : extras) {
        lines += member_line(extra.key, extra.json);
    }
    return fmt::format("{{\n{}{}\n}}", lines, lists);
}

struct ChapterItems {
    std::vector<std::string> levels;
    std::vector<std::string> side;
};

std::string chapter_text(Chapter chapter, const ChapterItems& items) {
    std::string lists = list_member("levels", items.levels);
    if (!items.side.empty()) {
        lists += ",\n" + list_member("side", items.side);
        std::erase_if(chapter.extras, [](const ExtraMember& extra) { return extra.key == "side"; });
    }
    return object_text(text_member_line("name", chapter.name) +
                           text_member_line("scene", chapter.scene),
                       chapter.extras, lists);
}

/// Returns true if the pack now has a valid value for a key whose old value could not be read.
bool is_replaced(const ExtraMember& extra, const Pack& pack) {
    return (extra.key == "id" && !pack.id.empty()) ||
           (extra.key == "version" && pack.version > 0) ||
           (extra.key == "copy_of" && !pack.copy_of.empty()) ||
           (extra.key == "exported" && !pack.exported.empty()) ||
           (extra.key == "moving" && !pack.moving.empty());
}

std::string id_and_version_lines(const Pack& pack) {
    return text_member_line("id", pack.id) +
           (pack.version > 0 ? member_line("version", std::to_string(pack.version)) : "");
}

/// `more_lines` go after the title and the author, and `text_of` writes each item of "levels".
std::string pack_text(const Pack& pack, const std::string& more_lines,
                      std::string (*text_of)(const PackEntry&)) {
    std::vector<ChapterItems> items(pack.chapters.size());
    for (const PackEntry& entry : pack.entries) {
        ChapterItems& own = items.at(entry.chapter);
        (entry.is_side ? own.side : own.levels).push_back(text_of(entry));
    }
    std::vector<std::string> chapters;
    chapters.reserve(pack.chapters.size());
    for (const Chapter& chapter : pack.chapters) {
        chapters.push_back(chapter_text(chapter, items[chapters.size()]));
    }
    std::vector<ExtraMember> extras = pack.extras;
    std::erase_if(extras, [&](const ExtraMember& extra) { return is_replaced(extra, pack); });
    return object_text(text_member_line("title", pack.name) +
                           text_member_line("author", pack.author) + more_lines +
                           translations_lines(pack),
                       extras, list_member("chapters", chapters)) +
           '\n';
}

std::string embedded_level_text(const PackEntry& entry) {
    std::string text = entry.reading.draft ? level_text(*entry.reading.draft)
                       : entry.is_inside_file()
                           ? entry.json
                           : read_file(entry.path, max_pack_bytes).bytes.value_or("");
    return text.erase(text.find_last_not_of('\n') + 1);
}

/// Gives each entry a file in `folder`, and returns the bytes of those files and of pack.json.
std::map<std::filesystem::path, std::string> assign_files(const std::filesystem::path& folder,
                                                          Pack& pack) {
    std::map<std::filesystem::path, std::string> files;
    std::map<std::string, int> uses;
    for (PackEntry& entry : pack.entries) {
        const std::string name =
            safe_file_name(entry.reading.draft ? entry.reading.draft->name : "");
        const std::string text = embedded_level_text(entry) + '\n';
        do {
            const int use = ++uses[name];
            entry.path =
                folder / to_path(use == 1 ? name + ".json" : fmt::format("{}-{}.json", name, use));
        } while (!files.try_emplace(entry.path, text).second);
    }
    files.emplace(folder / manifest_name, manifest_text(pack));
    return files;
}

/// The files are written in a hidden folder, which is then renamed.
DiskPlan plan_new_folder(const std::filesystem::path& folder, Pack& pack) {
    const std::filesystem::path hidden = folder.parent_path() / temporary_name();
    DiskPlan plan{.commit = MoveStep{hidden, folder}, .rollback = {RemoveStep{hidden}}};
    for (auto& [path, text] : assign_files(hidden, pack)) {
        plan.preparation.emplace_back(WriteStep{path, std::move(text)});
    }
    return plan;
}

/// An existing folder cannot be filled atomically. After a crash, unpacking again finishes the job.
DiskPlan plan_filling_folder(const std::filesystem::path& folder, Pack& pack) {
    DiskPlan plan;
    for (auto& [path, text] : assign_files(folder, pack)) {
        const FileContents old = read_file(path, max_pack_bytes);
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

bool belongs_to_pack(const std::filesystem::path& file, const Pack& pack) {
    const auto is_same_file = [&](const std::filesystem::path& own) {
        std::error_code ignored;
        return full_path(own) == full_path(file) || equivalent(own, file, ignored);
    };
    return is_same_file(pack.manifest) ||
           (is_there(file) && std::ranges::any_of(pack.entries, is_same_file, &PackEntry::path));
}

} // namespace

std::string manifest_text(const Pack& pack) {
    const std::string notes =
        text_member_line("copy_of", pack.copy_of) + text_member_line("exported", pack.exported) +
        (pack.moving.empty() ? "" : member_line("moving", json_string(pack.moving)));
    return pack_text(pack, id_and_version_lines(pack) + notes,
                     [](const PackEntry& entry) { return json_string(name_of(entry.path)); });
}

bool replaces_extra(const Pack& pack) {
    const auto replaces_side = [&](const PackEntry& entry) {
        return entry.is_side && std::ranges::count(pack.chapters.at(entry.chapter).extras, "side",
                                                   &ExtraMember::key) > 0;
    };
    return std::ranges::any_of(pack.entries, replaces_side) ||
           std::ranges::any_of(pack.extras,
                               [&](const ExtraMember& extra) { return is_replaced(extra, pack); });
}

std::string content_fingerprint(const Pack& pack) {
    return fmt::format("{:016x}", fingerprint(pack_text(pack, "", embedded_level_text)));
}

bool may_replace(const std::filesystem::path& file, const Pack& pack) {
    if (!is_there(file)) {
        return true;
    }
    const Pack old = is_pack_file(file) ? read_pack(file) : Pack{};
    return !old.is_unpacked() && is_same_pack(old, pack);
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
    if (belongs_to_pack(file, pack)) {
        return refused(fmt::format("{} is one of the pack's own files: choose another name",
                                   in_quotes(name_of(file))));
    }
    std::string text = pack_text(pack, id_and_version_lines(pack), embedded_level_text);
    if (text.size() > max_pack_bytes) {
        return refused(too_big_message(max_pack_bytes));
    }
    return {.commit = WriteStep{file, std::move(text)}};
}

DiskPlan plan_unpacking(const std::filesystem::path& folder, Pack pack) {
    const std::filesystem::path named = full_folder_path(folder);
    return is_there(named) ? plan_filling_folder(named, pack) : plan_new_folder(named, pack);
}

} // namespace chimp::files
