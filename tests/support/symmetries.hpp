#pragma once

#include "chimp/rules/notation.hpp"
#include "chimp/rules/symmetry.hpp"

#include <algorithm>
#include <array>
#include <vector>

// These transformations change how a puzzle looks, but not how it is solved. They are inline
// because the benchmark uses them too, and it does not link the tests' support library.

namespace chimp::test {

/// The colour that each of `primaries` becomes. Exchanging red, yellow or blue for white or black
/// does change the puzzle, because it changes which mixes are mud.
using Recolouring = std::array<Colour, primaries.size()>;

inline Colour recoloured(Colour colour, Recolouring into) {
    Colour result = Colour::none;
    for (std::size_t i = 0; i < primaries.size(); ++i) {
        if (holds(colour, primaries[i])) {
            result = mix(result, into[i]);
        }
    }
    return result;
}

inline Puzzle recoloured(Puzzle level, Recolouring into) {
    for (const Cell cell : level.board.cells()) {
        const auto [tile, ball] = square_at(level, cell);
        set_square(level, cell,
                   {{tile.ground, recoloured(tile.filter, into), recoloured(tile.ring, into)},
                    recoloured(ball, into)});
    }
    return level;
}

/// Reflects the puzzle so that left and right are exchanged.
inline Puzzle mirrored(const Puzzle& level) {
    Puzzle result{Board(level.board.width(), level.board.height())};
    for (const Cell cell : result.board.cells()) {
        set_square(result, cell, square_at(level, {level.board.width() - 1 - cell.x(), cell.y()}));
    }
    return result;
}

/// Returns the puzzle under every rotation, reflection and recolouring, with the original first.
inline std::vector<Puzzle> symmetric_variants(const Puzzle& level) {
    std::vector<Puzzle> all;
    Recolouring into = primaries;
    const auto first_neutral = std::next(into.begin(), hue_primaries.size());
    do {
        Puzzle variant = recoloured(level, into);
        for (std::size_t turn = 0; turn < directions.size(); ++turn) {
            all.push_back(variant);
            all.push_back(mirrored(variant));
            variant = turned(variant);
        }
    } while (std::next_permutation(into.begin(), first_neutral) ||
             (has_neutrals(level) && std::next_permutation(first_neutral, into.end())));
    return all;
}

} // namespace chimp::test
