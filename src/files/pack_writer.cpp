#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "json_lines.hpp"

#include <fmt/ranges.h>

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

std::string pack_text(const Pack& pack, std::string (*text_of)(const PackEntry&)) {
    std::vector<std::vector<std::string>> levels(pack.chapters.size());
    for (const PackEntry& entry : pack.entries) {
        levels.at(entry.chapter).push_back(text_of(entry));
    }
    std::vector<std::string> chapters;
    for (const Chapter& chapter : pack.chapters) {
        chapters.push_back(
            object_text(text_line("name", chapter.name) + text_line("scene", chapter.scene),
                        chapter.extras, "levels", levels[chapters.size()]));
    }
    return object_text(text_line("title", pack.name) + text_line("author", pack.author),
                       pack.extras, "chapters", chapters) +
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

} // namespace

std::string manifest_text(const Pack& pack) {
    return pack_text(pack, [](const PackEntry& entry) { return json_string(name_of(entry.path)); });
}

std::optional<std::string> write_pack_file(const std::filesystem::path& file, const Pack& pack) {
    if (!pack.errors.empty()) {
        return describe(name_of(pack.manifest), pack.errors.front());
    }
    if (pack.entries.empty()) {
        return "it has no levels";
    }
    if (pack.entries.size() > max_pack_levels) {
        return fmt::format("a pack file has at most {} levels", with_commas(max_pack_levels));
    }
    if (stamp(file)) {
        const Pack old = is_pack_file(file) ? read_pack(file) : Pack{};
        if (old.name != pack.name || old.is_loose()) {
            return fmt::format("{} is there already, and is no pack of this title: move it away",
                               in_quotes(name_of(file)));
        }
    }
    const std::string text = pack_text(pack, whole_level);
    return text.size() > max_pack_bytes ? too_big(max_pack_bytes) : write_file(file, text);
}

std::optional<std::string> unpack(const std::filesystem::path& folder, Pack pack) {
    const auto files = lay_out_files(folder, pack);
    for (const auto& [path, text] : files) {
        if (const Contents old = read_file(path, max_pack_bytes);
            !old.missing && old.bytes != text) {
            return fmt::format(
                "{} is there already and holds something else: choose an empty folder",
                in_quotes(name_of(path)));
        }
    }
    for (const auto& [path, text] : files) {
        if (std::optional<std::string> error = write_file(path, text)) {
            return error;
        }
    }
    return std::nullopt;
}

} // namespace chimp::files
