#include "spelling.hpp"

#include "chimp/files/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chimp::files {
namespace {

/// Returns true if at most `edits` insertions, deletions, substitutions or swaps of neighbouring
/// letters turn one word into the other. This is the Damerau-Levenshtein distance.
bool within_edit_distance(std::string_view a, std::string_view b, int edits) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty() || edits == 0) {
        return std::max(a.size(), b.size()) <= static_cast<std::size_t>(edits);
    }
    const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return within_edit_distance(a.substr(1), b, edits - 1) ||
           within_edit_distance(a, b.substr(1), edits - 1) ||
           within_edit_distance(a.substr(1), b.substr(1), edits - 1) ||
           (swapped && within_edit_distance(a.substr(2), b.substr(2), edits - 1));
}

} // namespace

std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> words) {
    for (const int edits : {1, 2}) {
        for (const std::string_view known : words) {
            // Two edits would make a short word match too many others.
            if ((edits == 1 || known.size() > 5) && within_edit_distance(word, known, edits)) {
                return known;
            }
        }
    }
    return std::nullopt;
}

std::string unknown_key_message(std::string_view key, std::optional<std::string_view> meant) {
    return meant ? fmt::format(R"(unknown key {}: did you mean "{}"?)", in_quotes(key), *meant)
                 : fmt::format("unknown key {}: the game keeps it, and does nothing with it",
                               in_quotes(key));
}

} // namespace chimp::files
