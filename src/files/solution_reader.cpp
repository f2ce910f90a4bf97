#include "solution_reader.hpp"

#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"
#include "level_reader.hpp"
#include "spelling.hpp"

#include <fmt/ranges.h>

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

/// Returns the technique that a word misspells, abbreviates or extends, as "mixing" does "mix".
std::optional<std::string_view> nearest_technique(const JsonValue& value) {
    constexpr std::size_t shortest_stem = 3;
    const std::string word = lower_case(unquoted(text_or_json(value)));
    std::vector<std::string_view> names;
    for (const solve::Technique technique : solve::techniques) {
        const std::string_view known = names.emplace_back(name(technique));
        if (word.starts_with(known) || (word.size() >= shortest_stem && known.starts_with(word))) {
            return known;
        }
    }
    return nearest_word(word, names);
}

void report_unknown_need(const JsonValue& item, ProblemLog& log) {
    const std::string word = in_quotes(text_or_json(item));
    if (const std::optional<std::string_view> meant = nearest_technique(item)) {
        log.warn_about_pin(item.offset, R"(unknown technique {} in "needs": did you mean "{}"?)",
                           word, *meant);
    } else {
        const std::vector all(solve::techniques.begin(), solve::techniques.end());
        log.warn_about_pin(item.offset, R"(unknown technique {} in "needs": the techniques are {})",
                           word, fmt::join(names_of(all), ", "));
    }
}

/// An unknown technique earns a warning, and the other items of the list still count.
bool read_needs(const JsonValue& list, Level& level, ProblemLog& log) {
    if (!list.is_list()) {
        log.warn_about_pin(list.offset, R"("needs" is a list of techniques, as in ["{}"])",
                           nearest_technique(list).value_or("mud"));
        return false;
    }
    std::set<solve::Technique> needs;
    for (const JsonValue& item : list.children) {
        if (const auto need = solve::parse_technique(lower_case(unquoted(text_or_json(item))))) {
            needs.insert(*need);
        } else {
            report_unknown_need(item, log);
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
