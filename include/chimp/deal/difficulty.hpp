#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

namespace chimp::deal {

enum class Difficulty : std::uint8_t { easy, medium, hard, expert };

inline constexpr std::array difficulties{Difficulty::easy, Difficulty::medium, Difficulty::hard,
                                         Difficulty::expert};

/// Returns the difficulty's lower-case id, such as "easy".
std::string_view name(Difficulty difficulty);

/// Parses a difficulty's id in upper or lower case.
std::optional<Difficulty> parse_difficulty(std::string_view text);

/// A range of par, both ends included.
struct ParRange {
    static constexpr int unbounded = std::numeric_limits<int>::max();

    int least = 0;
    int most = unbounded;

    constexpr bool contains(int par) const { return par >= least && par <= most; }
};

constexpr ParRange par_range(Difficulty difficulty) {
    constexpr std::array<ParRange, difficulties.size()> ranges{{{3, 5}, {6, 8}, {9, 12}, {13}}};
    return ranges[static_cast<std::size_t>(difficulty)];
}

} // namespace chimp::deal
