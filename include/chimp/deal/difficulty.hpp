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

/// In lower case: "easy".
std::string_view name(Difficulty difficulty);

/// Takes either letter case.
std::optional<Difficulty> parse_difficulty(std::string_view text);

/// A range of par, both ends included.
struct Band {
    static constexpr int endless = std::numeric_limits<int>::max();

    int least = 0;
    int most = endless;

    constexpr bool contains(int par) const { return par >= least && par <= most; }
};

constexpr Band band(Difficulty difficulty) {
    constexpr std::array<Band, difficulties.size()> bands{{{3, 5}, {6, 8}, {9, 12}, {13}}};
    return bands[static_cast<std::size_t>(difficulty)];
}

} // namespace chimp::deal
