#include "keys.hpp"

#include "chimp/files/text.hpp"
#include "intent_reader.hpp"

#include <algorithm>
#include <utility>

namespace chimp::files {
namespace {

/// True if so many letters added, dropped, changed or swapped turn one word into the other.
bool within_slips(std::string_view a, std::string_view b, int slips) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty() || slips == 0) {
        return std::max(a.size(), b.size()) <= static_cast<std::size_t>(slips);
    }
    const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return within_slips(a.substr(1), b, slips - 1) || within_slips(a, b.substr(1), slips - 1) ||
           within_slips(a.substr(1), b.substr(1), slips - 1) ||
           (swapped && within_slips(a.substr(2), b.substr(2), slips - 1));
}

} // namespace

std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> words) {
    for (const int slips : {1, 2}) {
        for (const std::string_view known : words) {
            // Two slips turn a short word into too many others.
            if ((slips == 1 || known.size() > 5) && within_slips(word, known, slips)) {
                return known;
            }
        }
    }
    return std::nullopt;
}

void warn_of_unknown_key(const JsonValue& key, std::optional<std::string_view> meant,
                         ProblemLog& log) {
    if (meant) {
        log.warn(key.place, R"(unknown key {}: did you mean "{}"?)", in_quotes(key.text()), *meant);
    } else {
        log.warn(key.place, "unknown key {}: the game keeps it, and does nothing with it",
                 in_quotes(key.text()));
    }
}

std::optional<std::string_view> intended_key(std::string_view key) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> other_words{{
        {"grid", "board"},
        {"map", "board"},
        {"rows", "board"},
        {"title", "name"},
        {"designer", "author"},
        {"solution", "answer"},
        {"version", "format"},
    }};
    for (const auto& [word, meant] : other_words) {
        if (key == word) {
            return meant;
        }
    }
    const std::optional<std::string_view> slipped = nearest_word(key, level_keys);
    return slipped ? slipped : nearest_word(key, intent_keys);
}

} // namespace chimp::files
