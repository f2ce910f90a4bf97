#pragma once

#include "chimp/files/level.hpp"
#include "chimp/rules/notation.hpp"

#include <random>
#include <string>
#include <string_view>

namespace chimp::test {

inline constexpr std::string_view one_roll = R"~({"board": ["r (r)"]})~";

/// Returns a random board of any size, which is seldom a valid level.
inline Puzzle any_board(std::uint32_t seed) {
    std::mt19937 random(seed);
    const auto below = [&](std::size_t count) { return random() % count; };
    const auto any_colour = [&] {
        return below(3) == 0 ? colours[below(colours.size())] : Colour::none;
    };
    const int width = 1 + static_cast<int>(below(max_side));
    Puzzle made{Board(width, 1 + static_cast<int>(below(max_side)))};
    for (const Cell cell : made.board.cells()) {
        Square square{{static_cast<Ground>(below(4))}};
        if (square.tile.ground == Ground::filter) {
            square.tile.filter = primaries[below(primaries.size())];
        } else if (is_open(square.tile)) {
            square.tile.ring = any_colour();
            square.ball = any_colour();
        }
        set_square(made, cell, square);
    }
    return made;
}

/// Lists the problems one to a line, as "f:line:column: message".
inline std::string listed(const std::vector<files::Problem>& problems) {
    std::string lines;
    for (const files::Problem& problem : problems) {
        lines += files::describe("f", problem) + '\n';
    }
    return lines;
}

inline std::string repeated(std::string_view part, std::size_t times) {
    std::string text;
    for (std::size_t i = 0; i < times; ++i) {
        text += part;
    }
    return text;
}

} // namespace chimp::test
