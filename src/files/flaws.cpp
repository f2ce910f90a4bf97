#include "flaws.hpp"

#include "chimp/files/level.hpp"

#include <fmt/format.h>

namespace chimp::files {

std::optional<std::string> no_ring_error(const Board& board) {
    if (!board.rings().empty()) {
        return std::nullopt;
    }
    return "the board has no ring: add one, such as (r), for a ball to reach";
}

std::optional<std::string> too_many_primaries_error(const Position& start) {
    const int count = primary_count(start);
    if (count <= max_primaries) {
        return std::nullopt;
    }
    return fmt::format("the balls hold {} primaries: the limit is {} (orange, purple and green "
                       "count two, mud three, white and black one each)",
                       count, max_primaries);
}

std::vector<std::string> flaws(const Puzzle& puzzle) {
    std::vector<std::string> found;
    if (puzzle.start.empty()) {
        found.emplace_back("the board has no ball: add one, such as r");
    }
    if (const std::optional<std::string> error = no_ring_error(puzzle.board)) {
        found.push_back(*error);
    } else if (is_won(puzzle.board, puzzle.start)) {
        found.emplace_back("the level is already won at the start: move a ball out of its ring");
    }
    if (const std::optional<std::string> error = too_many_primaries_error(puzzle.start)) {
        found.push_back(*error);
    }
    return found;
}

} // namespace chimp::files
