#include "chimp/files/level.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/rules/notation.hpp"
#include "json_writer.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace chimp::files {
namespace {

/// A list of the items' names, and then of the values in `more`, which are JSON already.
template <class Item>
std::string names_line(std::string_view key, const std::vector<Item>& items,
                       const std::vector<std::string>& more = {}) {
    std::vector<std::string> values = names_of(items);
    std::ranges::transform(values, values.begin(), json_string);
    values.insert(values.end(), more.begin(), more.end());
    return values.empty() ? "" : member_line(key, fmt::format("[{}]", fmt::join(values, ", ")));
}

/// A value that could not be understood gives way to a true one.
bool is_outdated(const Extra& extra, const Level& level) {
    const std::string key = lower_case(extra.key);
    return (key == "dealt" && level.dealt) || (key == "hint" && !level.hint.empty()) ||
           (key == "needs" && !level.pins.needs.empty()) ||
           (key == "answer" && !level.pins.answer.empty());
}

std::string dealt_json(const Dealt& dealt) {
    const std::string more = dealt.primaries == Dealt().primaries
                                 ? ""
                                 : fmt::format(R"(, "primaries": {})", dealt.primaries);
    return fmt::format(R"({{"version": {}, "seed": {}, "difficulty": {}{}}})", dealt.version,
                       dealt.seed, json_string(dealt.difficulty), more);
}

/// A picture has nothing in it to escape.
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
    text += names_line("needs", level.pins.needs, level.unknown_needs);
    text += names_line("answer", level.pins.answer);
    if (level.dealt) {
        text += member_line("dealt", dealt_json(*level.dealt));
    }
    for (const Extra& extra : level.extras) {
        if (!is_outdated(extra, level)) {
            text += member_line(extra.key, extra.json);
        }
    }
    return text + board_lines(level.puzzle) + "}\n";
}

std::optional<std::string> write_level(const std::filesystem::path& path, const Level& level) {
    const std::string text = level_text(level);
    return text.size() > max_level_bytes ? too_big(max_level_bytes) : write_file(path, text);
}

} // namespace chimp::files
