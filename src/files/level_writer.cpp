#include "chimp/files/level.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/rules/notation.hpp"
#include "json_writer.hpp"
#include "translations_json.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace chimp::files {
namespace {

/// Writes a list of the items' names, followed by the values in `more`, which are already JSON.
template <class Item>
std::string name_list(const std::vector<Item>& items, const std::vector<std::string>& more = {}) {
    std::vector<std::string> values = names_of(items);
    std::ranges::transform(values, values.begin(), json_string);
    values.insert(values.end(), more.begin(), more.end());
    return fmt::format("[{}]", fmt::join(values, ", "));
}

template <class Item>
std::string name_list_line(std::string_view key, const std::vector<Item>& items,
                           const std::vector<std::string>& more = {}) {
    return items.empty() && more.empty() ? "" : member_line(key, name_list(items, more));
}

/// Returns true if the level now has a valid value for a key whose old value could not be read.
bool is_outdated(const ExtraMember& extra, const Level& level) {
    const std::string key = lower_case(extra.key);
    return (key == "dealt" && level.dealt) || (key == "hint" && !level.hint.empty()) ||
           (key == "needs" && !level.pins.needs.empty()) ||
           (key == "answer" && !level.pins.answer.empty()) ||
           (key == translations_key && !level.translations.empty());
}

std::string dealt_json(const DealInputs& dealt) {
    std::string more;
    if (dealt.primaries != DealInputs().primaries) {
        more += fmt::format(R"(, "primaries": {})", dealt.primaries);
    }
    if (!dealt.needs.empty()) {
        more += fmt::format(R"(, "needs": {})", name_list(dealt.needs));
    }
    return fmt::format(R"({{"version": {}, "seed": {}, "difficulty": {}{}}})", dealt.version,
                       dealt.seed, json_string(dealt.difficulty), more);
}

/// The rows of a board contain no character that JSON would need to escape.
std::string board_lines(const Puzzle& puzzle) {
    return fmt::format("  \"board\": [\n    \"{}\"\n  ]\n",
                       fmt::join(picture(puzzle), "\",\n    \""));
}

} // namespace

int level_format(const Puzzle& puzzle) {
    return has_neutrals(puzzle) ? 2 : 1;
}

std::string level_text(const Level& level) {
    std::string text = "{\n" + text_member_line("$schema", level.schema) +
                       member_line("format", std::to_string(level_format(level.puzzle))) +
                       text_member_line("name", level.name) +
                       text_member_line("author", level.author) +
                       text_member_line("tip", level.tip) + text_member_line("hint", level.hint);
    if (level.par) {
        text += member_line("par", std::to_string(*level.par));
    }
    text += name_list_line("needs", level.pins.needs, level.unknown_needs);
    text += name_list_line("answer", level.pins.answer);
    if (level.dealt) {
        text += member_line("dealt", dealt_json(*level.dealt));
    }
    text += translations_lines(level);
    for (const ExtraMember& extra : level.extras) {
        if (!is_outdated(extra, level)) {
            text += member_line(extra.key, extra.json);
        }
    }
    return text + board_lines(level.puzzle) + "}\n";
}

std::optional<std::string> write_level(const std::filesystem::path& path, const Level& level) {
    const std::string text = level_text(level);
    return text.size() > max_level_bytes ? too_big_message(max_level_bytes)
                                         : write_file(path, text);
}

} // namespace chimp::files
