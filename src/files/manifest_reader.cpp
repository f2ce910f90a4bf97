#include "manifest_reader.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/scene_names.hpp"
#include "chimp/files/text.hpp"
#include "chimp/i18n/translator.hpp"
#include "json_document.hpp"
#include "level_reader.hpp"
#include "spelling.hpp"
#include "translations_json.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace chimp::files {
namespace {

constexpr std::array<std::string_view, 9> pack_keys{"title",   "author",         "id",
                                                    "version", "copy_of",        "exported",
                                                    "moving",  translations_key, "chapters"};
constexpr std::array<std::string_view, 4> chapter_keys{"name", "scene", "side", "levels"};
constexpr std::string_view chapter_example = R"({"name": "Thin ice", "levels": ["doorstop.json"]})";

class ManifestReader {
public:
    ManifestReader(const std::filesystem::path& path, const LevelFiles* level_files,
                   ProblemLog& log)
        : path_(path), is_in_folder_(level_files != nullptr), log_(log),
          level_log_(log.starting_at(0)) {
        if (level_files != nullptr) {
            for (const std::filesystem::path& file : level_files->paths) {
                files_by_folded_name_.emplace(unicode::folded(name_of(file)), file);
            }
        }
    }

    Pack read(const JsonValue& root) {
        if (!root.is_object()) {
            log_.error(root.offset, R"(a pack is an object, as in {{"chapters": [{}]}})",
                       chapter_example);
        }
        if (const JsonValue* moving = root.find("moving"); moving && moving->is_string()) {
            moving_file_ = moving->text();
        }
        // The members come in the order of their keys, so "chapters" is before "translations".
        for (const auto& [key, value] : known_members(root, pack_keys, pack_.extras)) {
            read_member(key, *value);
        }
        return std::move(pack_);
    }

private:
    using Members = std::map<std::string, const JsonValue*>;

    void read_member(const std::string& key, const JsonValue& value) {
        if (key == "chapters") {
            read_chapters(value);
        } else if (key == "title" || key == "author") {
            (key == "title" ? pack_.name : pack_.author) = read_text_line(key, value, log_);
        } else if (key == translations_key) {
            if (!read_translations(value, pack_, log_)) {
                pack_.extras.push_back({key, value.json()});
            }
        } else if (key == "version") {
            read_version(value);
        } else if (!value.is_string() && !value.is_number()) {
            keep_invalid_value(key, value, R"(one line of text, in quotes)");
        } else if (key != "moving") {
            (key == "id"        ? pack_.id
             : key == "copy_of" ? pack_.copy_of
                                : pack_.exported) = read_text_line(key, value, log_);
        }
    }

    void read_version(const JsonValue& value) {
        if (const int version = value.whole_int().value_or(0); version >= 1) {
            pack_.version = version;
        } else {
            keep_invalid_value("version", value, "a whole number, 1 or more");
        }
    }

    /// This only warns, because a pack made for release 1.1 may use the newer keys for anything.
    void keep_invalid_value(const std::string& key, const JsonValue& value,
                            std::string_view wanted) {
        log_.warn(value.offset, R"("{}" does nothing unless it is {})", key, wanted);
        pack_.extras.push_back({key, value.json()});
    }

    /// Returns the known members that are not null, by lower-case key. Unknown ones go to `extras`.
    Members known_members(const JsonValue& object, std::span<const std::string_view> keys,
                          std::vector<ExtraMember>& extras) {
        Members known;
        for (const JsonMember& member : object.members()) {
            const std::string key = member.lower_case_key();
            if (std::ranges::count(keys, key) == 0) {
                log_.warn(member.key.offset, "{}",
                          unknown_key_message(member.key.text(), suggest_key(key, keys)));
                extras.push_back({member.key.text(), member.value.json()});
            } else if (!member.value.is_null() && !known.emplace(key, &member.value).second) {
                log_.error(member.key.offset, "duplicate key {}: it is also above, so remove one",
                           in_quotes(member.key.text()));
            }
        }
        return known;
    }

    /// A pack's "title" and a chapter's "name" are easy to confuse, and so are "chapters" and
    /// "levels". They are the first and the last of `keys`.
    static std::optional<std::string_view> suggest_key(std::string_view key,
                                                       std::span<const std::string_view> keys) {
        if (key == "name" || key == "title") {
            return keys.front();
        }
        return key == "levels" ? keys.back() : nearest_word(key, keys);
    }

    void read_chapters(const JsonValue& list) {
        if (!list.is_list()) {
            log_.error(list.offset, R"("chapters" is a list, as in [{}])", chapter_example);
            return;
        }
        for (const JsonValue& value : list.children) {
            if (value.is_object()) {
                read_chapter(value);
            } else {
                log_.error(value.offset, "a chapter is an object, as in {}", chapter_example);
            }
        }
    }

    void read_chapter(const JsonValue& object) {
        if (!is_in_folder_ && object.find("levels") == nullptr) {
            log_.error(object.offset,
                       R"(this chapter has no "levels": add the list, or mend its key)");
        }
        Chapter& chapter = pack_.chapters.emplace_back();
        for (const auto& [key, value] : known_members(object, chapter_keys, chapter.extras)) {
            if (key == "levels") {
                read_levels(*value);
            } else if (key == "side") {
                read_side_levels(*value, chapter);
            } else if (key == "name") {
                chapter.name = read_text_line(key, *value, log_);
            } else {
                chapter.scene = read_scene(*value);
            }
        }
    }

    std::string read_scene(const JsonValue& value) {
        std::string scene = read_text_line("scene", value, log_);
        if (!scene.empty() && std::ranges::count(scene_names, lower_case(scene)) == 0) {
            log_.warn(value.offset, "unknown scene {}, so another is shown: the scenes are {}",
                      in_quotes(scene), fmt::join(scene_names, ", "));
        }
        return scene;
    }

    void read_levels(const JsonValue& list) {
        if (!list.is_list()) {
            log_.error(list.offset, R"("levels" is a list, as in {})", chapter_example);
            return;
        }
        for (const JsonValue& value : list.children) {
            if (++level_count_ == max_pack_levels + 1) {
                log_.error(value.offset,
                           "a pack has at most {} levels, so those from here on are left out: "
                           "split it in two",
                           i18n::with_commas(max_pack_levels));
            } else if (level_count_ <= max_pack_levels) {
                value.is_string() ? read_file_name(value) : read_embedded_level(value);
            }
        }
    }

    /// A wrong shape only earns a warning, because a pack made for release 1.1 may use this key for
    /// anything.
    void read_side_levels(const JsonValue& list, Chapter& chapter) {
        const auto is_level = [](const JsonValue& item) {
            return item.is_string() || item.is_object();
        };
        if (!list.is_list() || !std::ranges::all_of(list.children, is_level)) {
            log_.warn(list.offset, R"("side" does nothing unless it is a list like "levels")");
            chapter.extras.push_back({"side", list.json()});
            return;
        }
        const std::size_t first = pack_.entries.size();
        read_levels(list);
        for (PackEntry& entry : std::span(pack_.entries).subspan(first)) {
            entry.is_side = true;
        }
    }

    void read_embedded_level(const JsonValue& value) {
        const std::string number = std::to_string(pack_.entries.size() + 1);
        level_log_ = level_log_.starting_at(value.offset);
        pack_.entries.push_back({path_ / number,
                                 read_level_value(value, level_log_, "Level " + number),
                                 pack_.chapters.size() - 1, value.json()});
    }

    void read_file_name(const JsonValue& value) {
        const std::string name = value.text();
        const std::optional<std::filesystem::path> file = find_level_file(name);
        if (!is_in_folder_) {
            log_.error(value.offset,
                       "{} is a name, and a pack file holds whole levels: chimp pack makes one "
                       "from a folder",
                       in_quotes(name));
        } else if (!file && !moving_file_.empty() && name == moving_file_) {
            // The editor was stopped while it added or deleted this level.
        } else if (!file && name.find_first_of("/\\") != std::string::npos) {
            log_.error(value.offset, "{} is a path: name a file that is in this folder",
                       in_quotes(name));
        } else if (const auto meant = file ? std::nullopt : suggest_file_name(name)) {
            log_.error(value.offset, "this folder has no level {}: did you mean {}?",
                       in_quotes(name), in_quotes(*meant));
        } else if (!file) {
            log_.error(value.offset, "this folder has no level {}: mend the name, or remove it",
                       in_quotes(name));
        } else if (!listed_files_.insert(*file).second) {
            log_.warn(value.offset, "{} is listed above, and only that place counts",
                      in_quotes(name));
        } else {
            pack_.entries.push_back({.path = *file, .chapter = pack_.chapters.size() - 1});
        }
    }

    /// Suggests a file for a misspelt name. Short file names are left out, as they all look alike.
    std::optional<std::string_view> suggest_file_name(const std::string& name) {
        // Each search goes through the whole folder, so only the first few names get one.
        constexpr int max_searches = 10;
        if (++searches_ > max_searches) {
            return std::nullopt;
        }
        std::vector<std::string_view> names;
        for (const auto& [folded, file] : files_by_folded_name_) {
            if (!listed_files_.contains(file) &&
                folded.size() > std::string_view("abc.json").size()) {
                names.emplace_back(folded);
            }
        }
        return nearest_word(unicode::folded(name), names);
    }

    /// Finds the file that a name in "levels" means. It ignores letter case and Unicode normal
    /// form, so that a pack reads the same on every system, and ".json" may be left out.
    std::optional<std::filesystem::path> find_level_file(const std::string& name) const {
        const std::string folded = unicode::folded(name);
        const auto [first, last] = files_by_folded_name_.equal_range(
            folded.ends_with(".json") ? folded : folded + ".json");
        const auto match_quality = [&](const auto& file) {
            const std::string found = name_of(file.second);
            return std::pair(found == name, unicode::composed(found) == unicode::composed(name));
        };
        const auto best = std::ranges::max_element(first, last, {}, match_quality);
        return best == last ? std::nullopt : std::optional(best->second);
    }

    const std::filesystem::path& path_;
    bool is_in_folder_;
    ProblemLog& log_;
    ProblemLog level_log_; ///< The log of the level being read, as each level has its own.
    std::multimap<std::string, std::filesystem::path> files_by_folded_name_;
    std::set<std::filesystem::path> listed_files_;
    std::string moving_file_;
    std::size_t level_count_ = 0;
    int searches_ = 0;
    Pack pack_;
};

} // namespace

Pack read_manifest(std::string_view bytes, const std::filesystem::path& path,
                   const LevelFiles* level_files) {
    JsonDocument document(unquoted(bytes).empty() ? "{}" : bytes);
    Pack pack = document.root()
                    ? ManifestReader(path, level_files, document.log()).read(*document.root())
                    : Pack{};
    pack.manifest = path;
    pack.errors = document.log().errors();
    pack.warnings = document.log().warnings();
    pack.has_syntax_error = !document.root();
    pack.had_comments = document.had_comments();
    return pack;
}

} // namespace chimp::files
