#include "solution_reader.hpp"

#include "chimp/files/idea_text.hpp"
#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"
#include "level_reader.hpp"
#include "spelling.hpp"

#include <algorithm>
#include <set>

namespace chimp::files {
namespace {

/// Returns the contents of a string, or the JSON of any other value.
std::string text_or_json(const JsonValue& value) {
    return value.is_string() ? value.text() : value.json();
}

bool read_answer(const JsonValue& list, Level& level, ProblemLog& log) {
    constexpr std::string_view advice = R"("answer" is a list of moves, as in ["a1+c1", "c1-c3"])";
    if (!list.is_list()) {
        log.warn_about_pin(list.offset, "{}", advice);
        return false;
    }
    std::vector<Move> moves;
    for (const JsonValue& item : list.children) {
        const std::optional<Move> move = parse_move(lower_case(unquoted(text_or_json(item))));
        if (!move) {
            log.warn_about_pin(item.offset, "{} is not understood: {}",
                               in_quotes(text_or_json(item)), advice);
            return false;
        }
        moves.push_back(*move);
    }
    level.pins.answer = std::move(moves);
    return true;
}

/// An unknown idea earns a warning, and the other items of the list still count.
bool read_needs(const JsonValue& list, Level& level, ProblemLog& log) {
    if (!list.is_list()) {
        const std::string text = text_or_json(list);
        const solve::Technique nearest = nearest_technique(text).value_or(solve::Technique::mud);
        log.warn_about_pin(list.offset, R"("needs" is a list of techniques, as in ["{}"])",
                           name(read_idea(text).idea.value_or(nearest)));
        return false;
    }
    std::set<solve::Idea> needs;
    for (const JsonValue& item : list.children) {
        if (const IdeaReading reading = read_idea(text_or_json(item)); reading.idea) {
            needs.insert(*reading.idea);
        } else {
            log.warn_about_pin(item.offset, R"({} {} in "needs": {})", reading.fault,
                               in_quotes(text_or_json(item)), reading.advice);
            level.unknown_needs.push_back(item.json());
        }
    }
    level.pins.needs.assign(needs.begin(), needs.end());
    return true;
}

bool read_hint(const JsonValue& value, Level& level, ProblemLog& log) {
    if (!value.is_string()) {
        log.warn(value.offset, R"("hint" does nothing unless it is one line of text, in quotes)");
        return false;
    }
    level.hint = read_text_line("hint", value, log);
    return true;
}

} // namespace

bool read_solution_value(std::string_view key, const JsonValue& value, Level& level,
                         ProblemLog& log) {
    if (value.is_null()) {
        return true;
    }
    if (key == "hint") {
        return read_hint(value, level, log);
    }
    return key == "answer" ? read_answer(value, level, log) : read_needs(value, level, log);
}

bool is_misnamed_pin(const JsonMember& member, std::string_view meant) {
    // A designer's own keys can look like these: "seeds" with numbers, or "solution" with prose.
    const bool is_misspelt = nearest_word(member.lower_case_key(), solution_keys).has_value();
    const bool has_words = std::ranges::any_of(member.value.children, &JsonValue::is_string) ||
                           (is_misspelt && member.value.is_string());
    return has_words && (meant == "needs" || meant == "answer");
}

} // namespace chimp::files
