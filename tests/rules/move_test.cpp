#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/symmetries.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

std::optional<MoveObjection> objection_to(const Words& rows, std::string_view move) {
    const Puzzle level = puzzle(rows);
    return objection(level.board, level.start, move_of(move));
}

auto holders(const Position& position, Colour primary) {
    return std::ranges::count_if(position, [=](Ball ball) { return holds(ball.colour, primary); });
}

} // namespace

TEST_CASE("no move makes or destroys a primary") {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const auto [board, start] = random_puzzle(seed);
        for (const Move one : legal_moves(board, start)) {
            for (const Colour primary : primaries) {
                REQUIRE(holders(apply(board, start, one), primary) == holders(start, primary));
            }
        }
    }
}

TEST_CASE("a roll and its continuation equal one legal move, or none") {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const auto [board, start] = random_puzzle(seed);
        for (const Move first : legal_moves(board, start)) {
            const Position between = apply(board, start, first);
            for (const Move second : legal_moves(board, between)) {
                if (!continues(first, second)) {
                    continue;
                }
                const std::optional<Move> one = joined(first, second);
                REQUIRE((!one || is_legal(board, start, *one)));
                REQUIRE(apply(board, between, second) == (one ? apply(board, start, *one) : start));
            }
        }
    }
}

TEST_CASE("turning, mirroring and recolouring change no count of moves") {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        const Puzzle level = random_puzzle(seed);
        const std::vector<Puzzle> all = symmetric_variants(level);
        REQUIRE(all.size() == (has_neutrals(level) ? 96 : 48));
        REQUIRE(all.front() == level);
        for (const auto& [board, start] : all) {
            REQUIRE(legal_moves(board, start).size() ==
                    legal_moves(level.board, level.start).size());
        }
    }
    CHECK(picture(turned(puzzle({"r #", ". (r)"}))) == Words{".   r", "(r) #"});
}

TEST_CASE("an objection names what stops a move") {
    const Cell b1 = cell_of("b1");
    CHECK(objection_to({"r . (r)"}, "a1-c1") == std::nullopt);
    CHECK(objection_to({"r . (r)"}, "b1-c1") == MoveObjection{ObjectionKind::no_ball});
    CHECK(objection_to({"r ~ (r)"}, "a1-b1") == MoveObjection{ObjectionKind::slides_on});
    CHECK(objection_to({"r . (r)"}, "a1+b1") == MoveObjection{ObjectionKind::nothing_to_push});
    CHECK(objection_to({"r b (r)"}, "a1-b1") ==
          MoveObjection{ObjectionKind::in_the_way, b1, Contact::mix});
    CHECK(objection_to({"r o (r)"}, "a1+b1") ==
          MoveObjection{ObjectionKind::cannot_push, b1, Contact::bump});
}

} // namespace chimp::test
