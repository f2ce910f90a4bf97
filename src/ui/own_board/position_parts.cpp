#include "own_board/position_parts.hpp"

#include "chimp/rules/notation.hpp"
#include "chimp/sort/tints.hpp"

namespace chimp::ui {

Rack numbered_rack(const Environment& env, Rect area, const sort::Board& board) {
    return {area, board, 64 * env.scale(), true};
}

OwnBoardFacts facts_of(const sort::Board& board, const std::vector<sort::Pour>& pours, int step) {
    return {name(board, sort::tint_names()), names_of(pours), step};
}

void copy_position(Screen& screen, const sort::Board& board) {
    screen.copy_text(name(board, sort::tint_names()), "Copied this position.");
}

} // namespace chimp::ui
