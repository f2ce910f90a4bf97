#include "chimp/solve/technique.hpp"

#include <algorithm>

namespace chimp::solve {

std::string_view name(Technique technique) {
    constexpr std::array<std::string_view, techniques.size()> names{
        "backstop", "filter", "hitchhike", "leave",   "meet",
        "mix",      "mud",    "split",     "stopper", "turn"};
    return names[static_cast<std::size_t>(technique)];
}

std::optional<Technique> parse_technique(std::string_view text) {
    const auto found = std::ranges::find(techniques, text, [](Technique one) { return name(one); });
    return found == techniques.end() ? std::nullopt : std::optional(*found);
}

} // namespace chimp::solve
