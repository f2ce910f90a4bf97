#include "chimp/rules/symmetry.hpp"

#include "chimp/rules/notation.hpp"

namespace chimp {

Puzzle turned(const Puzzle& puzzle) {
    const int height = puzzle.board.height();
    Puzzle result{Board(height, puzzle.board.width())};
    for (const Cell cell : result.board.cells()) {
        set_square(result, cell, square_at(puzzle, {cell.y(), height - 1 - cell.x()}));
    }
    return result;
}

} // namespace chimp
