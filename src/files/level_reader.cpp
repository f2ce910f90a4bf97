#include "level_reader.hpp"

#include "board_reader.hpp"
#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "intent_reader.hpp"
#include "json_document.hpp"
#include "keys.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace chimp::files {
namespace {

std::optional<int> small_number(const JsonValue& value) {
    const std::optional<std::uint64_t> number = value.whole_number();
    if (!number || *number > std::uint64_t{std::numeric_limits<int>::max()}) {
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

std::optional<Dealt> parse_dealt(const JsonValue& value) {
    std::optional<int> version;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> difficulty;
    std::optional<int> primaries;
    const std::vector<JsonMember> members = value.members();
    for (const JsonMember& member : members) {
        const std::string key = member.small_key();
        if (key == "version") {
            version = small_number(member.value);
        } else if (key == "seed") {
            seed = member.value.whole_number();
        } else if (key == "difficulty" && member.value.is_string()) {
            difficulty = printable(member.value.text());
        } else if (key == "primaries") {
            primaries = small_number(member.value);
        }
    }
    if (members.size() != (primaries ? 4 : 3) || !version || !seed || !difficulty) {
        return std::nullopt;
    }
    return Dealt{*version, *seed, *difficulty, primaries.value_or(Dealt().primaries)};
}

/// Turns the object of a level file into a Reading, going on past every error.
class LevelReader {
public:
    LevelReader(const JsonValue& object, ProblemLog& log) : object_(object), log_(log) {}

    Reading read(std::string_view default_name) {
        const std::vector<JsonMember> members = object_.members();
        if (object_.find("board") == nullptr && object_.find("chapters") != nullptr) {
            log_.error(object_.place, "this is a whole pack, where one level is wanted");
            return {};
        }
        // What a newer format means by the other keys cannot be known.
        if (std::ranges::any_of(members,
                                [this](const JsonMember& m) { return refuse_if_newer(m); })) {
            return {};
        }
        for (const JsonMember& member : members) {
            take(member);
        }
        if (level_.name.empty()) {
            level_.name = printable(default_name);
        }
        take_board();
        return std::move(reading_);
    }

private:
    bool refuse_if_newer(const JsonMember& member) {
        if (member.small_key() != "format") {
            return false;
        }
        const std::uint64_t format = member.value.whole_number().value_or(0);
        if (format > newest_level_format) {
            log_.error(member.value.place,
                       "format {} is newer than this game, which reads up to format {}: update "
                       "Cheery Chimp",
                       format, newest_level_format);
        }
        return format > newest_level_format;
    }

    void take(const JsonMember& member) {
        const std::string key = member.small_key();
        const bool known = std::ranges::count(level_keys, key) > 0;
        const auto [first, is_new] =
            seen_.emplace(known ? key : member.key.text(), member.key.place);
        if (!is_new) {
            refuse_duplicate(member, first->second);
        } else if (std::ranges::count(intent_keys, key) > 0 && intents_seen_.insert(key).second) {
            take_intent(key, member);
        } else if (!known) {
            keep_unknown(member);
        } else if (key == "board") {
            board_ = &member.value;
        } else if (!member.value.is_null()) {
            take_optional(key, member);
        }
    }

    void refuse_duplicate(const JsonMember& member, std::size_t first) {
        // Finding a line takes time, so only the first few duplicates get one.
        const std::string key = in_quotes(member.key.text());
        if (++duplicates_ > level_keys.size()) {
            log_.error(member.key.place, "duplicate key {}: it is also above, so remove one", key);
        } else {
            log_.error(member.key.place, "duplicate key {}: it is also on line {}, so remove one",
                       key, log_.locate(first).line);
        }
    }

    void keep_as_extra(const JsonMember& member) {
        level_.extras.push_back({member.key.text(), member.value.json()});
    }

    void keep_unknown(const JsonMember& member) {
        const std::optional<std::string_view> meant = intended_key(member.small_key());
        if (meant == "board" && !misnamed_board_) {
            misnamed_board_.emplace(member);
        }
        if (meant && is_misnamed_pin(member, *meant)) {
            log_.pin_fault(member.key.place, R"(unknown key {}: did you mean "{}"?)",
                           in_quotes(member.key.text()), *meant);
        } else {
            warn_of_unknown_key(member.key, meant, log_);
        }
        keep_as_extra(member);
    }

    void take_intent(const std::string& key, const JsonMember& member) {
        if (!read_intent(key, member.value, level_, log_)) {
            keep_as_extra(member);
        } else if (key == "answer") {
            reading_.at_answer = log_.locate(member.value.place);
        } else if (key == "needs") {
            reading_.at_needs = log_.locate(member.value.place);
        }
    }

    void take_optional(const std::string& key, const JsonMember& member) {
        const JsonValue& value = member.value;
        if (key == "format") {
            take_format(value);
        } else if (key == "par") {
            take_par(value);
        } else if (key == "dealt") {
            take_dealt(member);
        } else {
            std::string& field = key == "name"     ? level_.name
                                 : key == "author" ? level_.author
                                 : key == "tip"    ? level_.tip
                                                   : level_.schema;
            field = line_of_text(key, value, log_);
        }
    }

    void take_format(const JsonValue& value) {
        format_ = &value;
        if (small_number(value).value_or(0) < 1) {
            log_.error(value.place,
                       R"("format" is 1, or 2 with white or black, or can be left out)");
        }
    }

    void take_par(const JsonValue& value) {
        level_.par = small_number(value);
        reading_.at_par = log_.locate(value.place);
        if (level_.par.value_or(0) < 1) {
            log_.error(value.place,
                       R"("par" is a whole number of moves, 1 or more, or can be left out)");
        }
    }

    void take_dealt(const JsonMember& member) {
        level_.dealt = parse_dealt(member.value);
        if (!level_.dealt) {
            log_.warn(member.value.place, R"("dealt" does nothing unless it is like )"
                                          R"({{"version": 1, "seed": 7, "difficulty": "easy"}})");
            keep_as_extra(member);
        }
    }

    void take_board() {
        if (!board_ && misnamed_board_) {
            log_.error(misnamed_board_->key.place,
                       R"(the level has no "board": rename {} to "board")",
                       in_quotes(misnamed_board_->key.text()));
            board_ = &misnamed_board_->value;
        }
        if (!board_) {
            log_.error(object_.place,
                       R"~(the level has no "board": add one, as in "board": ["r . (r)"])~");
            return;
        }
        reading_.at_board = log_.locate(board_->place);
        if (const std::optional<Puzzle> puzzle = read_board(*board_, log_)) {
            level_.puzzle = *puzzle;
            if (format_ && small_number(*format_) == 1 && has_neutrals(*puzzle)) {
                log_.warn(format_->place, R"(the board has white or black, so "format" should be )"
                                          "2: an older game can then tell that it needs an update");
            }
            if (!log_.has_errors()) {
                reading_.draft = std::move(level_);
            }
            for (const std::string& flaw : flaws(*puzzle)) {
                log_.error(board_->place, "{}", flaw);
            }
        }
    }

    const JsonValue& object_;
    ProblemLog& log_;
    Reading reading_;
    Level level_;
    std::map<std::string, std::size_t> seen_; ///< Each key's place.
    std::set<std::string> intents_seen_; ///< In small letters. Another spelling is an unknown key.
    std::size_t duplicates_ = 0;
    const JsonValue* format_ = nullptr;
    const JsonValue* board_ = nullptr;
    std::optional<JsonMember> misnamed_board_;
};

} // namespace

std::string line_of_text(std::string_view key, const JsonValue& value, ProblemLog& log) {
    if (value.is_number()) {
        return value.json();
    }
    if (!value.is_string()) {
        log.error(value.place, R"("{}" is one line of text, in quotes)", key);
        return {};
    }
    const std::string written = value.text();
    std::string text = printable(written);
    if (length(text) != length(written)) {
        log.warn(value.place, R"("{}" has control characters in it, which are left out)", key);
    }
    return text.find_first_not_of(' ') == std::string::npos ? "" : text;
}

Reading read_level_value(const JsonValue& value, ProblemLog& log, std::string_view default_name) {
    Reading reading;
    if (value.is_object()) {
        reading = LevelReader(value, log).read(default_name);
    } else {
        log.error(value.place, R"~(a level is an object, as in {{"board": ["r . (r)"]}})~");
    }
    reading.errors = log.errors();
    reading.warnings = log.warnings();
    reading.pin_faults = log.pin_faults();
    if (reading.errors.empty()) {
        reading.level = reading.draft;
    }
    return reading;
}

Reading failed_reading(std::string why) {
    return {.errors = {{.message = std::move(why)}}};
}

Reading parse_level(std::string_view bytes, std::string_view default_name) {
    if (bytes.size() > max_level_bytes) {
        return failed_reading(too_big(max_level_bytes));
    }
    JsonDocument document(bytes);
    if (!document.root()) {
        return {.errors = document.log().errors(), .warnings = document.log().warnings()};
    }
    Reading reading = read_level_value(*document.root(), document.log(), default_name);
    reading.had_comments = document.had_comments();
    return reading;
}

Reading read_level(const std::filesystem::path& path) {
    const Contents contents = read_file(path, max_level_bytes);
    if (!contents.bytes) {
        return failed_reading(contents.error);
    }
    return parse_level(*contents.bytes, to_text(path.stem()));
}

} // namespace chimp::files
