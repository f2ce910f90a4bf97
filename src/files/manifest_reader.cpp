#include "manifest_reader.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/scene_names.hpp"
#include "chimp/files/text.hpp"
#include "json_document.hpp"
#include "keys.hpp"
#include "level_reader.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace chimp::files {
namespace {

constexpr std::array<std::string_view, 8> pack_keys{"title",   "author",   "id",     "version",
                                                    "copy_of", "exported", "moving", "chapters"};
constexpr std::array<std::string_view, 3> chapter_keys{"name", "scene", "levels"};
constexpr std::string_view chapter_example = R"({"name": "Thin ice", "levels": ["doorstop.json"]})";

class ManifestReader {
public:
    ManifestReader(const std::filesystem::path& path, const Listing* loose, ProblemLog& log)
        : path_(path), is_in_folder_(loose != nullptr), log_(log), level_log_(log.from(0)) {
        if (loose != nullptr) {
            for (const std::filesystem::path& file : loose->paths) {
                files_.emplace(unicode::folded(name_of(file)), file);
            }
        }
    }

    Pack read(const JsonValue& root) {
        if (!root.is_object()) {
            log_.error(root.place, R"(a pack is an object, as in {{"chapters": [{}]}})",
                       chapter_example);
        }
        if (const JsonValue* moving = root.find("moving"); moving && moving->is_string()) {
            moving_ = moving->text();
        }
        for (const auto& [key, value] : known_members(root, pack_keys, pack_.extras)) {
            take(key, *value);
        }
        return std::move(pack_);
    }

private:
    using Members = std::map<std::string, const JsonValue*>;

    void take(const std::string& key, const JsonValue& value) {
        if (key == "chapters") {
            take_chapters(value);
        } else if (key == "title" || key == "author") {
            (key == "title" ? pack_.name : pack_.author) = line_of_text(key, value, log_);
        } else if (key == "version") {
            take_version(value);
        } else if (!value.is_string() && !value.is_number()) {
            keep_unread(key, value, R"(one line of text, in quotes)");
        } else if (key != "moving") {
            (key == "id"        ? pack_.id
             : key == "copy_of" ? pack_.copy_of
                                : pack_.exported) = line_of_text(key, value, log_);
        }
    }

    void take_version(const JsonValue& value) {
        const std::uint64_t version = value.whole_number().value_or(0);
        if (version >= 1 && version <= std::uint64_t{std::numeric_limits<int>::max()}) {
            pack_.version = static_cast<int>(version);
        } else {
            keep_unread("version", value, "a whole number, 1 or more");
        }
    }

    /// Packs of version 1.1 may hold anything under the newer keys, so this is no error.
    void keep_unread(const std::string& key, const JsonValue& value, std::string_view wanted) {
        log_.warn(value.place, R"("{}" does nothing unless it is {})", key, wanted);
        pack_.extras.push_back({key, value.json()});
    }

    /// By their keys in small letters, without the null ones. The others go into `extras`.
    Members known_members(const JsonValue& object, std::span<const std::string_view> keys,
                          std::vector<Extra>& extras) {
        Members known;
        for (const JsonMember& member : object.members()) {
            const std::string key = member.small_key();
            if (std::ranges::count(keys, key) == 0) {
                warn_of_unknown_key(member.key, intended(key, keys), log_);
                extras.push_back({member.key.text(), member.value.json()});
            } else if (!member.value.is_null() && !known.emplace(key, &member.value).second) {
                log_.error(member.key.place, "duplicate key {}: it is also above, so remove one",
                           in_quotes(member.key.text()));
            }
        }
        return known;
    }

    /// A pack has a title and a chapter a name, which are easy to confuse.
    static std::optional<std::string_view> intended(std::string_view key,
                                                    std::span<const std::string_view> keys) {
        if (key == "name" || key == "title") {
            return keys.front();
        }
        return key == "levels" ? keys.back() : nearest_word(key, keys);
    }

    void take_chapters(const JsonValue& list) {
        if (!list.is_list()) {
            log_.error(list.place, R"("chapters" is a list, as in [{}])", chapter_example);
            return;
        }
        for (const JsonValue& value : list.parts) {
            if (value.is_object()) {
                take_chapter(value);
            } else {
                log_.error(value.place, "a chapter is an object, as in {}", chapter_example);
            }
        }
    }

    void take_chapter(const JsonValue& object) {
        if (!is_in_folder_ && object.find("levels") == nullptr) {
            log_.error(object.place,
                       R"(this chapter has no "levels": add the list, or mend its key)");
        }
        Chapter& chapter = pack_.chapters.emplace_back();
        for (const auto& [key, value] : known_members(object, chapter_keys, chapter.extras)) {
            if (key == "levels") {
                take_levels(*value);
            } else if (key == "name") {
                chapter.name = line_of_text(key, *value, log_);
            } else {
                chapter.scene = read_scene(*value);
            }
        }
    }

    std::string read_scene(const JsonValue& value) {
        std::string scene = line_of_text("scene", value, log_);
        if (!scene.empty() && std::ranges::count(scene_names, lower_case(scene)) == 0) {
            log_.warn(value.place, "unknown scene {}, so another is shown: the scenes are {}",
                      in_quotes(scene), fmt::join(scene_names, ", "));
        }
        return scene;
    }

    void take_levels(const JsonValue& list) {
        if (!list.is_list()) {
            log_.error(list.place, R"("levels" is a list, as in {})", chapter_example);
            return;
        }
        for (const JsonValue& value : list.parts) {
            if (++listed_ == max_pack_levels + 1) {
                log_.error(value.place,
                           "a pack has at most {} levels, so those from here on are left out: "
                           "split it in two",
                           with_commas(max_pack_levels));
            } else if (listed_ <= max_pack_levels) {
                value.is_string() ? take_name(value) : take_level(value);
            }
        }
    }

    void take_level(const JsonValue& value) {
        const std::string number = std::to_string(pack_.entries.size() + 1);
        level_log_ = level_log_.from(value.place);
        pack_.entries.push_back({path_ / number,
                                 read_level_value(value, level_log_, "Level " + number),
                                 pack_.chapters.size() - 1, value.json()});
    }

    void take_name(const JsonValue& value) {
        const std::string name = value.text();
        const std::optional<std::filesystem::path> file = file_named(name);
        if (!is_in_folder_) {
            log_.error(value.place,
                       "{} is a name, and a pack file holds whole levels: chimp pack makes one "
                       "from a folder",
                       in_quotes(name));
        } else if (!file && !moving_.empty() && name == moving_) {
            // The editor was stopped while it added or deleted this level.
        } else if (!file && name.find_first_of("/\\") != std::string::npos) {
            log_.error(value.place, "{} is a path: name a file that is in this folder",
                       in_quotes(name));
        } else if (const auto meant = file ? std::nullopt : nearest_name(name)) {
            log_.error(value.place, "this folder has no level {}: did you mean {}?",
                       in_quotes(name), in_quotes(*meant));
        } else if (!file) {
            log_.error(value.place, "this folder has no level {}: mend the name, or remove it",
                       in_quotes(name));
        } else if (!named_.insert(*file).second) {
            log_.warn(value.place, "{} is listed above, and only that place counts",
                      in_quotes(name));
        } else {
            pack_.entries.push_back({.path = *file, .chapter = pack_.chapters.size() - 1});
        }
    }

    /// Of a short name, any other would be a slip.
    std::optional<std::string_view> nearest_name(const std::string& name) {
        // Each search goes through the whole folder, so only the first few names get one.
        constexpr int most_searches = 10;
        if (++searches_ > most_searches) {
            return std::nullopt;
        }
        std::vector<std::string_view> names;
        for (const auto& [small, file] : files_) {
            if (!named_.contains(file) && small.size() > std::string_view("abc.json").size()) {
                names.emplace_back(small);
            }
        }
        return nearest_word(unicode::folded(name), names);
    }

    /// Letter case, normal form and ".json" are forgiven, so that a pack reads the same on every
    /// system.
    std::optional<std::filesystem::path> file_named(const std::string& name) const {
        const std::string small = unicode::folded(name);
        const auto [first, last] =
            files_.equal_range(small.ends_with(".json") ? small : small + ".json");
        const auto likeness = [&](const auto& file) {
            const std::string found = name_of(file.second);
            return std::pair(found == name, unicode::composed(found) == unicode::composed(name));
        };
        const auto best = std::ranges::max_element(first, last, {}, likeness);
        return best == last ? std::nullopt : std::optional(best->second);
    }

    const std::filesystem::path& path_;
    bool is_in_folder_;
    ProblemLog& log_;
    ProblemLog level_log_;                                    ///< Each level has its own.
    std::multimap<std::string, std::filesystem::path> files_; ///< By their folded names.
    std::set<std::filesystem::path> named_;
    std::string moving_;
    std::size_t listed_ = 0;
    int searches_ = 0;
    Pack pack_;
};

} // namespace

Pack read_manifest(std::string_view bytes, const std::filesystem::path& path,
                   const Listing* loose) {
    JsonDocument document(unquoted(bytes).empty() ? "{}" : bytes);
    Pack pack = document.root() ? ManifestReader(path, loose, document.log()).read(*document.root())
                                : Pack{};
    pack.manifest = path;
    pack.errors = document.log().errors();
    pack.warnings = document.log().warnings();
    pack.is_garbled = !document.root();
    pack.had_comments = document.had_comments();
    return pack;
}

} // namespace chimp::files
