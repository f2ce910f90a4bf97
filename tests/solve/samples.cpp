#include "solve/samples.hpp"

#include "support/sweep.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

std::vector<Puzzle> awkward_puzzles() {
    return {
        // Twins: every red that passes the filter is born on the same cell.
        puzzle({"r r r [r] . (r)", "# # # #   (r) #", "# # # #   (r) #"}),
        // Twins by mixing, and a remainder that becomes the twin of another ball.
        puzzle({"r y . [r] (r)", "o . # #   #", "(y) (y) # # #"}),
        // A split that fills two rings at once.
        puzzle({"p (b) [r] (r)"}),
        // Long crosses with few stops, so that families are too large for a small budget.
        puzzle({"r ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~(p)", "~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~", "~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~",
                "~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~", "~r ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~b"}),
        // Sixteen balls, more than there are marks for lines, at the edge of the widest board.
        puzzle({"r r r r r r r r r r r (r)", "# # # # # # # # # # # #",
                "b b b (g) y # # # # . r [r]"}),
        // No ball can move.
        puzzle({"r # (r)"}),
    };
}

Puzzle some_moves_in(Puzzle level, std::uint32_t seed) {
    for (std::uint32_t i = 0; i < 3; ++i) {
        if (const std::vector<Move> moves = legal_moves(level.board, level.start); !moves.empty()) {
            level.start = apply(level.board, level.start, moves[(seed + i) % moves.size()]);
        }
    }
    return level;
}

std::vector<Sample> make_samples() {
    std::vector<Puzzle> puzzles = awkward_puzzles();
    for (std::uint32_t seed = 0; seed < sweep_size(240U); ++seed) {
        const Puzzle level = random_puzzle(seed);
        puzzles.push_back(seed % 4 == 0 ? some_moves_in(level, seed) : level);
    }
    std::vector<Sample> all;
    all.reserve(puzzles.size());
    for (const Puzzle& level : puzzles) {
        all.push_back({level, plain::map_positions(level.board, level.start)});
    }
    return all;
}

} // namespace

std::size_t Sample::nearer_than(int moves) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        plain, [moves](const auto& entry) { return entry.second.depth < moves; }));
}

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = make_samples();
    return all;
}

solve::Idea in_a_colour(solve::Technique technique, const Puzzle& puzzle) {
    if (puzzle.start.empty()) {
        return technique;
    }
    const Colour first = puzzle.start.begin()->colour;
    for (const Colour colour : {first, mix(first, std::prev(puzzle.start.end())->colour)}) {
        if (std::ranges::count(solve::colours_of(technique), colour) > 0) {
            return {technique, colour};
        }
    }
    return technique;
}

std::string drawn(const Puzzle& puzzle) {
    std::string text;
    for (const std::string& row : picture(puzzle)) {
        text += row + '\n';
    }
    return text;
}

Puzzle crowded_board() {
    Puzzle level{Board(max_side, max_side)};
    for (int i = 0; i < max_primaries; ++i) {
        const Cell cell(1 + 3 * (i % 4), 1 + 3 * (i / 4));
        level.start.add(
            born(cell, hue_primaries[static_cast<std::size_t>(i) % hue_primaries.size()]));
    }
    return level;
}

} // namespace chimp::test
