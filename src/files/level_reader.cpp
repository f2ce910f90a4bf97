#include "level_reader.hpp"

#include "board_reader.hpp"
#include "chimp/files/disk.hpp"
#include "chimp/files/idea_text.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "json_document.hpp"
#include "solution_reader.hpp"
#include "spelling.hpp"
#include "translations_json.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace chimp::files {
namespace {

constexpr std::array<std::string_view, 9> level_keys{
    "board", "name", "author", "tip", "par", "format", "dealt", "$schema", translations_key};

/// Returns the level key that an unknown lower-case key is a synonym or a misspelling of, if any.
std::optional<std::string_view> suggest_level_key(std::string_view key) {
    const std::map<std::string_view, std::string_view> synonyms{
        {"grid", "board"},      {"map", "board"},       {"rows", "board"},    {"title", "name"},
        {"designer", "author"}, {"solution", "answer"}, {"version", "format"}};
    if (synonyms.contains(key)) {
        return synonyms.at(key);
    }
    const std::optional<std::string_view> nearest = nearest_word(key, level_keys);
    return nearest ? nearest : nearest_word(key, solution_keys);
}

/// Returns no ideas unless the value is a list in which every item is one.
std::vector<solve::Idea> parse_ideas(const JsonValue& list) {
    std::vector<solve::Idea> ideas;
    for (const JsonValue& item : list.children) {
        const std::optional<solve::Idea> idea = read_idea(item.is_string() ? item.text() : "").idea;
        if (!idea || !list.is_list()) {
            return {};
        }
        ideas.push_back(*idea);
    }
    return ideas;
}

std::optional<DealInputs> parse_dealt(const JsonValue& value) {
    std::optional<int> version;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> difficulty;
    std::optional<int> primaries;
    std::vector<solve::Idea> needs;
    const std::vector<JsonMember> members = value.members();
    for (const JsonMember& member : members) {
        const std::string key = member.lower_case_key();
        if (key == "version") {
            version = member.value.whole_int();
        } else if (key == "seed") {
            seed = member.value.whole_number();
        } else if (key == "difficulty" && member.value.is_string()) {
            difficulty = printable(member.value.text());
        } else if (key == "primaries") {
            primaries = member.value.whole_int();
        } else if (key == "needs") {
            needs = parse_ideas(member.value);
        }
    }
    const std::size_t understood = 3U + (primaries ? 1U : 0U) + (needs.empty() ? 0U : 1U);
    if (members.size() != understood || !version || !seed || !difficulty) {
        return std::nullopt;
    }
    return DealInputs{*version, *seed, *difficulty, primaries.value_or(DealInputs().primaries),
                      needs};
}

/// Reads the JSON object of one level. It carries on after an error, so that all are reported.
class LevelReader {
public:
    LevelReader(const JsonValue& object, ProblemLog& log) : object_(object), log_(log) {}

    LevelReading read(std::string_view default_name) {
        const std::vector<JsonMember> members = object_.members();
        if (object_.find("board") == nullptr && object_.find("chapters") != nullptr) {
            log_.error(object_.offset, "this is a whole pack, where one level is wanted");
            return {};
        }
        // The other keys are not checked, because a newer format may give them other meanings.
        if (std::ranges::any_of(
                members, [this](const JsonMember& m) { return report_if_newer_format(m); })) {
            return {};
        }
        for (const JsonMember& member : members) {
            read_member(member);
        }
        if (level_.name.empty()) {
            level_.name = printable(default_name);
        }
        read_puzzle();
        return std::move(reading_);
    }

private:
    bool report_if_newer_format(const JsonMember& member) {
        if (member.lower_case_key() != "format") {
            return false;
        }
        const std::uint64_t format = member.value.whole_number().value_or(0);
        if (format > newest_level_format) {
            log_.error(member.value.offset,
                       "format {} is newer than this game, which reads up to format {}: update "
                       "Cheery Chimp",
                       format, newest_level_format);
        }
        return format > newest_level_format;
    }

    void read_member(const JsonMember& member) {
        const std::string key = member.lower_case_key();
        const bool known = std::ranges::count(level_keys, key) > 0;
        const auto [first, is_new] =
            key_offsets_.emplace(known ? key : member.key.text(), member.key.offset);
        if (!is_new) {
            report_duplicate(member, first->second);
        } else if (std::ranges::count(solution_keys, key) > 0 &&
                   solution_keys_seen_.insert(key).second) {
            read_solution_member(key, member);
        } else if (!known) {
            keep_unknown_key(member);
        } else if (key == "board") {
            board_ = &member.value;
        } else if (!member.value.is_null()) {
            read_optional_member(key, member);
        }
    }

    void report_duplicate(const JsonMember& member, std::size_t first) {
        // Finding a line number takes linear time, so only the first few duplicates get one.
        const std::string key = in_quotes(member.key.text());
        if (++duplicates_ > level_keys.size()) {
            log_.error(member.key.offset, "duplicate key {}: it is also above, so remove one", key);
        } else {
            log_.error(member.key.offset, "duplicate key {}: it is also on line {}, so remove one",
                       key, log_.locate(first).line);
        }
    }

    void keep_as_extra(const JsonMember& member) {
        level_.extras.push_back({member.key.text(), member.value.json()});
    }

    void keep_unknown_key(const JsonMember& member) {
        const std::optional<std::string_view> meant = suggest_level_key(member.lower_case_key());
        if (meant == "board" && !misnamed_board_) {
            misnamed_board_.emplace(member);
        }
        const std::string message = unknown_key_message(member.key.text(), meant);
        if (meant && is_misnamed_pin(member, *meant)) {
            log_.warn_about_pin(member.key.offset, "{}", message);
        } else {
            log_.warn(member.key.offset, "{}", message);
        }
        keep_as_extra(member);
    }

    void read_solution_member(const std::string& key, const JsonMember& member) {
        if (!read_solution_value(key, member.value, level_, log_)) {
            keep_as_extra(member);
        } else if (key == "answer") {
            reading_.at_answer = log_.locate(member.value.offset);
        } else if (key == "needs") {
            reading_.at_needs = log_.locate(member.value.offset);
        }
    }

    void read_optional_member(const std::string& key, const JsonMember& member) {
        const JsonValue& value = member.value;
        if (key == "format") {
            read_format(value);
        } else if (key == "par") {
            read_par(value);
        } else if (key == "dealt") {
            read_dealt(member);
        } else if (key == translations_key) {
            if (!read_translations(value, level_, log_)) {
                keep_as_extra(member);
            }
        } else {
            std::string& field = key == "name"     ? level_.name
                                 : key == "author" ? level_.author
                                 : key == "tip"    ? level_.tip
                                                   : level_.schema;
            field = read_text_line(key, value, log_);
        }
    }

    void read_format(const JsonValue& value) {
        format_ = &value;
        if (value.whole_int().value_or(0) < 1) {
            log_.error(value.offset,
                       R"("format" is 1, or 2 with white or black, or can be left out)");
        }
    }

    void read_par(const JsonValue& value) {
        level_.par = value.whole_int();
        reading_.at_par = log_.locate(value.offset);
        if (level_.par.value_or(0) < 1) {
            log_.error(value.offset,
                       R"("par" is a whole number of moves, 1 or more, or can be left out)");
        }
    }

    void read_dealt(const JsonMember& member) {
        level_.dealt = parse_dealt(member.value);
        if (!level_.dealt) {
            log_.warn(member.value.offset, R"("dealt" does nothing unless it is like )"
                                           R"({{"version": 1, "seed": 7, "difficulty": "easy"}})");
            keep_as_extra(member);
        }
    }

    void read_puzzle() {
        if (!board_ && misnamed_board_) {
            log_.error(misnamed_board_->key.offset,
                       R"(the level has no "board": rename {} to "board")",
                       in_quotes(misnamed_board_->key.text()));
            board_ = &misnamed_board_->value;
        }
        if (!board_) {
            log_.error(object_.offset,
                       R"~(the level has no "board": add one, as in "board": ["r . (r)"])~");
            return;
        }
        reading_.at_board = log_.locate(board_->offset);
        if (const std::optional<Puzzle> puzzle = read_board(*board_, log_)) {
            level_.puzzle = *puzzle;
            if (format_ && format_->whole_int() == 1 && has_neutrals(*puzzle)) {
                log_.warn(format_->offset,
                          R"(the board has white or black, so "format" should be )"
                          "2: an older game can then tell that it needs an update");
            }
            if (!log_.has_errors()) {
                reading_.draft = std::move(level_);
            }
            for (const std::string& flaw : flaws(*puzzle)) {
                log_.error(board_->offset, "{}", flaw);
            }
        }
    }

    const JsonValue& object_;
    ProblemLog& log_;
    LevelReading reading_;
    Level level_;
    std::map<std::string, std::size_t> key_offsets_; ///< The offset of each key that has been read.
    /// The solution keys read so far, in lower case. "Hint" after "hint" counts as an unknown key.
    std::set<std::string> solution_keys_seen_;
    std::size_t duplicates_ = 0;
    const JsonValue* format_ = nullptr;
    const JsonValue* board_ = nullptr;
    std::optional<JsonMember> misnamed_board_;
};

} // namespace

std::string read_text_line(std::string_view key, const JsonValue& value, ProblemLog& log) {
    if (value.is_number()) {
        return value.json();
    }
    if (!value.is_string()) {
        log.error(value.offset, R"("{}" is one line of text, in quotes)", key);
        return {};
    }
    const std::string written = value.text();
    std::string text = printable(written);
    if (code_point_count(text) != code_point_count(written)) {
        log.warn(value.offset, R"("{}" has control characters in it, which are left out)", key);
    }
    return text.find_first_not_of(' ') == std::string::npos ? "" : text;
}

LevelReading read_level_value(const JsonValue& value, ProblemLog& log,
                              std::string_view default_name) {
    LevelReading reading;
    if (value.is_object()) {
        reading = LevelReader(value, log).read(default_name);
    } else {
        log.error(value.offset, R"~(a level is an object, as in {{"board": ["r . (r)"]}})~");
    }
    reading.errors = log.errors();
    reading.warnings = log.warnings();
    reading.pin_faults = log.pin_faults();
    if (reading.errors.empty()) {
        reading.level = reading.draft;
    }
    return reading;
}

LevelReading failed_reading(std::string why) {
    return {.errors = {{.message = std::move(why)}}};
}

LevelReading parse_level(std::string_view bytes, std::string_view default_name) {
    if (bytes.size() > max_level_bytes) {
        return failed_reading(too_big_message(max_level_bytes));
    }
    JsonDocument document(bytes);
    if (!document.root()) {
        return {.errors = document.log().errors(), .warnings = document.log().warnings()};
    }
    LevelReading reading = read_level_value(*document.root(), document.log(), default_name);
    reading.had_comments = document.had_comments();
    return reading;
}

LevelReading read_level(const std::filesystem::path& path) {
    const FileContents contents = read_file(path, max_level_bytes);
    if (!contents.bytes) {
        return failed_reading(contents.error);
    }
    return parse_level(*contents.bytes, to_text(path.stem()));
}

} // namespace chimp::files
