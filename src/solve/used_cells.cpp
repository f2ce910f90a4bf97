#include "chimp/solve/used_cells.hpp"

#include "breadth_first_search.hpp"

#include <bitset>

namespace chimp::solve {

std::optional<std::set<Cell>> used_cells(const Puzzle& puzzle, Budget budget) {
    BreadthFirstSearch bfs(puzzle.board, puzzle.start, {budget});
    std::bitset<packed_cell_count> is_used;
    for (std::size_t i = 0; i < bfs.found() && !bfs.must_stop(); ++i) {
        if (const Unpacked& position = bfs.visit(i); position.unfilled_rings() > 0) {
            for_each_bit(position.lines(), [&](LineIndex index) {
                const BallLine line = position.line(index);
                for_each_bit(line.span, [&](unsigned place) { is_used.set(line.cell(place)); });
                position.for_each_push(line,
                                       [&](PackedMove push) { is_used.set(push.born.home()); });
            });
            bfs.expand();
        }
    }
    if (bfs.must_stop()) {
        return std::nullopt;
    }
    std::set<Cell> cells;
    for (const Cell cell : puzzle.board.cells()) {
        if (is_used.test(packed_cell(cell))) {
            cells.insert(cell);
        }
    }
    return cells;
}

} // namespace chimp::solve
