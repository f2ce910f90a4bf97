#pragma once

#include "chimp/rules/notation.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Boards, cells and moves for tests, written as a designer would. A slip of the pen throws.

namespace chimp::test {

using Words = std::vector<std::string>;

Puzzle puzzle(const Words& rows);
Cell cell_of(std::string_view text);
Move move_of(std::string_view text);

/// The position after these moves. Throws at an illegal one.
Position after(const Puzzle& puzzle, const Words& moves);

/// What a random board is painted from.
struct Paints {
    std::span<const Colour> pure = hue_primaries;
    std::span<const Colour> any = hues;
};

inline constexpr Paints all_paints{primaries, colours};

/// Every third seed has all 31 colours. The others have no white or black, so more balls bump.
constexpr Paints paints_for(std::uint32_t seed) {
    return seed % 3 == 2 ? all_paints : Paints{};
}

/// A small board with every kind of piece, the same for a seed everywhere. It has a ball and a
/// ring and is not won at the start, but it may well be unwinnable.
Puzzle random_puzzle(std::uint32_t seed);

/// The lines of a file in tests/cases/. Tests run in the project's top folder.
Words case_lines(std::string_view file);

/// A roomy board whose par is 9, two more than in the relaxation, so a small budget cannot prove
/// it.
Puzzle in_each_others_way();

} // namespace chimp::test
