#include "chimp/deal/difficulty.hpp"

#include <algorithm>

namespace chimp::deal {

std::string_view name(Difficulty difficulty) {
    constexpr std::array<std::string_view, difficulties.size()> names{"easy", "medium", "hard",
                                                                      "expert"};
    return names[static_cast<std::size_t>(difficulty)];
}

std::optional<Difficulty> parse_difficulty(std::string_view text) {
    const auto same_letter = [](char given, char lower) {
        return given == lower || given == lower - 'a' + 'A';
    };
    for (const Difficulty difficulty : difficulties) {
        if (std::ranges::equal(text, name(difficulty), same_letter)) {
            return difficulty;
        }
    }
    return std::nullopt;
}

} // namespace chimp::deal
