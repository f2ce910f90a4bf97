#include "boards/tray_shape.hpp"
#include "chimp/ui/pieces.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

TEST_CASE("A tray loses the walls that connect to the outside, and keeps the others") {
    const Board board = puzzle({"# # . . .", "r # . # .", ". . . . (r)"}).board;
    const draw::TrayShape shaped(board, true);
    CHECK(shaped.cells().size() == 12);
    CHECK(std::ranges::count(shaped.cells(), cell_of("d2")) == 1);
    CHECK(draw::TrayShape(board, false).boxes() == std::vector<ui::Rect>{{0, 0, 5, 3}});
}

TEST_CASE("A tray's boxes cover its cells and no others") {
    const Board board = random_puzzle(GENERATE(range(0U, 100U))).board;
    const draw::TrayShape shape(board, true);
    for (const Cell cell : board.cells()) {
        const bool covered = std::ranges::any_of(
            shape.boxes(), [&](ui::Rect box) { return box.contains(ui::Grid{}.centre(cell)); });
        CHECK(covered == (std::ranges::count(shape.cells(), cell) == 1));
    }
}

TEST_CASE("A tray's sides and outer corners follow its outline") {
    const draw::TrayShape shape(puzzle({"r #", ". (r)"}).board, true);
    const std::vector<draw::TraySide> sides = shape.sides();
    CHECK(sides.size() == 8);
    CHECK(std::ranges::count(sides, draw::TraySide{cell_of("a1"), Direction::right}) == 1);
    CHECK(std::ranges::count(sides, draw::TraySide{cell_of("a1"), Direction::down}) == 0);
    CHECK(shape.corners() == std::vector<draw::TrayCorner>{{cell_of("a1"), {-1, -1}},
                                                           {cell_of("a1"), {1, -1}},
                                                           {cell_of("a2"), {-1, 1}},
                                                           {cell_of("b2"), {1, -1}},
                                                           {cell_of("b2"), {1, 1}}});
}

} // namespace
} // namespace chimp::test
