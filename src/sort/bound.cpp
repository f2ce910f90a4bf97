#include "bound.hpp"

#include "chimp/sort/solver.hpp"

namespace chimp::sort {

int bound(const Board& board) {
    // (runs - colours) merges, plus (colours - colours on a floor) pours into an empty tube.
    int runs = 0;
    for (Tube tube : board) {
        for (; !tube.empty(); tube.pop(tube.top_run())) {
            ++runs;
        }
    }
    const Floors floors = floors_of(board);
    const auto on_a_floor =
        std::ranges::count_if(floors, [](unsigned tubes) { return tubes != 0; });
    return runs - static_cast<int>(on_a_floor);
}

} // namespace chimp::sort
