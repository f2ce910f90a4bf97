#include "chimp/files/save_text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <type_traits>

namespace chimp::files {
namespace {

using SaveJson = nlohmann::json;

/// Copying and writing JSON recurse, so its depth must be bounded.
constexpr int max_save_depth = 32;

struct DamagedSave : std::runtime_error {
    DamagedSave() : std::runtime_error("damaged save") {}
};

// Each record lists its keys once, for both reading and writing.

template <typename Visit>
void each_field(Settings& settings, Visit visit) {
    visit("volume", settings.volume);
    visit("muted", settings.muted);
    visit("full_screen", settings.full_screen);
    visit("reduced_motion", settings.reduced_motion);
    visit("high_contrast", settings.high_contrast);
    visit("text_size", settings.text_size);
    visit("hide_fewest", settings.hide_fewest);
    visit("fewest_once_solved", settings.fewest_once_solved);
    visit("dead_end_warnings", settings.dead_end_warnings);
    visit("endless_primaries", settings.endless_primaries);
    visit("has_met_white", settings.has_met_white);
    visit("author", settings.author);
    visit("music_volume", settings.music_volume);
    visit("language", settings.language);
    visit("hat", settings.hat);
    visit("painted_tubes", settings.painted_tubes);
    visit("painted_labels", settings.painted_labels);
    visit("sort_colours", settings.sort_colours);
    visit("sort_capacity", settings.sort_capacity);
    visit("sort_spares", settings.sort_spares);
    visit("browsed_folder", settings.browsed_folder);
    visit("was_told_of_fewest", settings.was_told_of_fewest);
    visit("was_told_of_less_help", settings.was_told_of_less_help);
    visit("keys", settings.keys);
    visit("window_width", settings.window_width);
    visit("window_height", settings.window_height);
}

template <typename Visit>
void each_field(Result& result, Visit visit) {
    visit("moves", result.moves);
    visit("par", result.par);
    visit("hinted", result.hinted);
    visit("solution", result.solution);
}

template <typename Visit>
void each_field(SavedAttempt& attempt, Visit visit) {
    visit("steps", attempt.steps);
    visit("done", attempt.done);
    visit("hinted", attempt.hinted);
}

template <typename Visit>
void each_field(Bookmark& bookmark, Visit visit) {
    visit("mode", bookmark.mode);
    visit("board", bookmark.board);
    visit("name", bookmark.name);
    visit("path", bookmark.path);
    visit("key", bookmark.key);
    visit("difficulty", bookmark.difficulty);
    visit("origin", bookmark.origin);
    visit("colours", bookmark.colours);
}

int count_of(const SaveJson& json) {
    if (!json.is_number_unsigned()) {
        throw DamagedSave();
    }
    constexpr std::uint64_t most = std::numeric_limits<int>::max();
    return static_cast<int>(std::min(json.get<std::uint64_t>(), most));
}

const SaveJson::object_t& members_of(const SaveJson& json) {
    return json.get_ref<const SaveJson::object_t&>();
}

template <typename Field>
void read_field(const SaveJson& json, Field& field) {
    if constexpr (std::is_same_v<Field, int> || std::is_same_v<Field, std::size_t> ||
                  std::is_same_v<Field, std::optional<int>>) {
        field = count_of(json);
    } else {
        json.get_to(field);
    }
}

template <typename Field>
SaveJson field_json(const Field& field) {
    if constexpr (std::is_same_v<Field, std::optional<int>>) {
        return field ? SaveJson(*field) : SaveJson();
    } else {
        return field;
    }
}

/// A key that is missing or null leaves its default.
template <typename Record>
Record read_record(const SaveJson& json) {
    Record record;
    const auto& members = members_of(json);
    each_field(record, [&](const char* key, auto& field) {
        if (const auto found = members.find(key);
            found != members.end() && !found->second.is_null()) {
            read_field(found->second, field);
        }
    });
    return record;
}

/// Keys that the record does not know are left in the object, as a later version may need them.
template <typename Record>
void write_record(SaveJson& json, Record record) {
    each_field(record, [&](const char* key, const auto& field) { json[key] = field_json(field); });
}

const SaveJson& section_of(const SaveJson& document, const char* key) {
    static const SaveJson empty = SaveJson::object();
    const auto found = document.find(key);
    return found == document.end() || found->is_null() ? empty : *found;
}

/// Releases before 1.2 can improve a win, and then leave the moves of the older one beside it.
Result read_result(const SaveJson& json) {
    auto win = read_record<Result>(json);
    if (std::ssize(win.solution) != win.moves) {
        win.solution.clear();
    }
    return win;
}

Save read_save(const SaveJson& document) {
    Save save;
    save.settings = read_record<Settings>(section_of(document, "settings"));
    // Releases before 1.2 lack this key, and showed Fewest from the first move.
    save.settings.fewest_once_solved &=
        section_of(document, "settings").contains("fewest_once_solved");
    save.settings.volume = std::min(save.settings.volume, max_volume);
    save.settings.music_volume = std::min(save.settings.music_volume, max_volume);
    for (const auto& [board, json] : members_of(section_of(document, "results"))) {
        save.results[board] = read_result(json);
    }
    for (const auto& [board, json] : members_of(section_of(document, "attempts"))) {
        auto& attempt = save.attempts[board] = read_record<SavedAttempt>(json);
        attempt.done = std::min(attempt.done, attempt.steps.size());
    }
    section_of(document, "dealt").get_to(save.dealt);
    section_of(document, "library").get_to(save.library);
    if (const SaveJson& bookmark = section_of(document, "place"); !members_of(bookmark).empty()) {
        save.bookmark = read_record<Bookmark>(bookmark);
    }
    return save;
}

bool nests_within(const SaveJson& json, int depth) {
    const auto fits = [depth](const SaveJson& inner) { return nests_within(inner, depth - 1); };
    return !json.is_structured() || (depth > 0 && std::all_of(json.begin(), json.end(), fits));
}

void amend_settings(SaveJson& json, const Settings& before, const Settings& after) {
    SaveJson was;
    SaveJson now;
    write_record(was, before);
    write_record(now, after);
    for (const auto& [key, value] : members_of(now)) {
        if (value != was[key] || !json.contains(key)) {
            json[key] = value;
        }
    }
}

void amend_attempts(SaveJson& json, const Save& before, const Save& after) {
    for (const auto& [board, attempt] : before.attempts) {
        if (!after.attempts.contains(board) && json.contains(board)) {
            json.erase(board);
        }
    }
    for (const auto& [board, attempt] : after.attempts) {
        const auto old = before.attempts.find(board);
        if (old == before.attempts.end() || old->second != attempt) {
            write_record(json[board], attempt);
        }
    }
}

void amend_library(SaveJson& document, const Library& before, const Library& after) {
    for (const auto& [path, title] : before) {
        if (!after.contains(path) && section_of(document, "library").contains(path)) {
            document["library"].erase(path);
        }
    }
    for (const auto& [path, title] : after) {
        if (const auto old = before.find(path); old == before.end() || old->second != title) {
            document["library"][path] = title;
        }
    }
}

void add_wins(SaveJson& document, const Save& save) {
    for (const auto& [board, win] : save.results) {
        SaveJson& json = document["results"][board];
        if (json.is_null()) {
            write_record(json, win);
        } else if (const Result kept = read_result(json); better(kept, win) != kept) {
            write_record(json, better(kept, win));
        }
    }
    for (const auto& [series, boards] : save.dealt) {
        if (boards.empty()) {
            continue;
        }
        SaveJson& json = document["dealt"][series];
        for (const auto& [key, board] : boards) {
            if (!json.contains(key)) {
                json[key] = board;
            }
        }
    }
}

} // namespace

ParsedSave parse_save(std::string_view text) {
    bool newer = false;
    try {
        // The depth is checked afterwards, as the parser's own callback takes quadratic time.
        const SaveJson document = SaveJson::parse(text);
        newer = count_of(document.at("format")) > save_format;
        if (!nests_within(document, max_save_depth)) {
            throw DamagedSave();
        }
        return {newer ? SaveState::newer : SaveState::good, read_save(document)};
    } catch (const std::exception&) {
        return {newer ? SaveState::newer : SaveState::damaged, {}};
    }
}

std::string amended_save(std::string_view text, const Save& before, const Save& after) {
    SaveJson document = text.empty() ? SaveJson::object() : SaveJson::parse(text);
    document["format"] = save_format;
    amend_settings(document["settings"], before.settings, after.settings);
    amend_attempts(document["attempts"], before, after);
    amend_library(document, before.library, after.library);
    add_wins(document, after);
    if (after.bookmark && after.bookmark != before.bookmark) {
        write_record(document["place"], *after.bookmark);
    }
    // A path need not be valid UTF-8, and must not stop the rest from being saved.
    return document.dump(1, ' ', false, SaveJson::error_handler_t::replace) + '\n';
}

} // namespace chimp::files
