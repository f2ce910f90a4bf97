#include "support/boards.hpp"

#include <fstream>
#include <random>
#include <stdexcept>

namespace chimp::test {
namespace {

template <class Items>
auto pick(std::mt19937& random, const Items& items) {
    return items[random() % items.size()];
}

Tile random_tile(std::mt19937& random, Paints paints) {
    const auto roll = random() % 100;
    if (roll < 12) {
        return {Ground::wall};
    }
    if (roll < 20) {
        return {Ground::filter, pick(random, paints.pure)};
    }
    return {roll < 38 ? Ground::ice : Ground::floor};
}

Puzzle scatter(std::mt19937& random, Paints paints) {
    const int width = 2 + static_cast<int>(random() % 4);
    const int height = 2 + static_cast<int>(random() % 3);
    Puzzle made{Board(width, height)};
    const std::vector<Cell> cells = made.board.cells();
    for (const Cell place : cells) {
        made.board.set(place, random_tile(random, paints));
    }
    for (auto balls = 2 + random() % 2; balls > 0; --balls) {
        const Cell place = pick(random, cells);
        const Colour colour =
            random() % 4 == 0 ? pick(random, paints.any) : pick(random, paints.pure);
        if (is_free(made.board, made.start, place)) {
            made.start.add(born(place, colour));
        }
    }
    return made;
}

/// Rings go under the balls of a position reached at random, so that most boards can be won.
void add_rings(Puzzle& made, std::mt19937& random, Paints paints) {
    Board unwinnable = made.board;
    unwinnable.set({0, 0}, {made.board[{0, 0}].ground, made.board[{0, 0}].filter, Colour::mud});
    Position position = made.start;
    for (int step = 0; step < 6; ++step) {
        if (const std::vector<Move> moves = legal_moves(unwinnable, position); !moves.empty()) {
            position = apply(unwinnable, position, pick(random, moves));
        }
    }
    for (const Ball ball : position) {
        if (random() % 3 != 0) {
            const Colour wanted = random() % 8 == 0 ? pick(random, paints.any) : ball.colour;
            made.board.set(ball.cell, {.ground = made.board[ball.cell].ground, .ring = wanted});
        }
    }
}

} // namespace

Puzzle puzzle(const Words& rows) {
    return parse_picture(rows).value();
}

Cell cell_of(std::string_view text) {
    return parse_cell(text).value();
}

Move move_of(std::string_view text) {
    return parse_move(text).value();
}

Position after(const Puzzle& puzzle, const Words& moves) {
    Position position = puzzle.start;
    for (const std::string& text : moves) {
        if (!is_legal(puzzle.board, position, move_of(text))) {
            throw std::invalid_argument(text + " is illegal");
        }
        position = apply(puzzle.board, position, move_of(text));
    }
    return position;
}

Puzzle random_puzzle(std::uint32_t seed) {
    std::mt19937 random(seed);
    while (true) {
        Puzzle made = scatter(random, paints_for(seed));
        add_rings(made, random, paints_for(seed));
        if (!is_won(made.board, made.start)) {
            return made;
        }
    }
}

Words case_lines(std::string_view file) {
    const std::string path = "tests/cases/" + std::string(file);
    std::ifstream in(path);
    if (!in) {
        throw std::runtime_error("cannot read " + path + ": run the tests in the top folder");
    }
    Words lines;
    for (std::string line; std::getline(in, line);) {
        lines.push_back(line);
    }
    return lines;
}

Puzzle in_each_others_way() {
    return puzzle({"y . (o) . b (p) r", ". . # # . r .", ". . . . (b) . .", "~ ~ . . . . .",
                   ". . . . b . .", ". . y . # . .", ". . (y) . . . .", ". . . . y r (y)"});
}

} // namespace chimp::test
