#include "support/rule_cases.hpp"

namespace chimp::test {

TEST_CASE("every recorded case gives its balls, legal moves and verdict") {
    for_each_rule_case(
        [](const nlohmann::json& expected, const Puzzle& level, const Position& position) {
            auto balls = nlohmann::json::array();
            for (const Ball ball : position) {
                balls.push_back({{"cell", name(ball.cell)},
                                 {"colour", name(ball.colour)},
                                 {"home", name(ball.home)}});
            }
            CHECK(balls.dump() == expected["balls"].dump());
            CHECK(names_of(legal_moves(level.board, position)) == expected["legal"].get<Words>());
            CHECK(is_won(level.board, position) == expected["won"].get<bool>());
        });
}

} // namespace chimp::test
