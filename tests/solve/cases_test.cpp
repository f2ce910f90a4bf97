#include "chimp/solve/study.hpp"
#include "support/rule_cases.hpp"

namespace chimp::test {
namespace {

std::optional<int> number_or_null(const nlohmann::json& value) {
    return value.is_null() ? std::nullopt : std::optional(value.get<int>());
}

} // namespace

TEST_CASE("every recorded case of the rules gives its map") {
    for_each_rule_case(
        [](const nlohmann::json& expected, const Puzzle& level, const Position& position) {
            const solve::Map map = solve::map_positions(level.board, level.start).value();
            CHECK(map.positions() == expected["map"]["positions"].get<std::size_t>());
            CHECK(map.lost() == expected["map"]["lost"].get<std::size_t>());
            CHECK(map.won() == expected["map"]["won"].get<std::size_t>());
            CHECK(map.par() == number_or_null(expected["map"]["par"]));

            CHECK(map.contains(position));
            CHECK(map.remaining(position) == number_or_null(expected["remaining"]));
        });
}

TEST_CASE("every recorded study gives its answer, needs and useless pieces") {
    const Words lines = case_lines("study.jsonl");
    REQUIRE(lines.size() == 12);
    for (const std::string& line : lines) {
        const auto expected = nlohmann::json::parse(line);
        INFO(expected["what"].get<std::string>());
        const solve::LevelStudy found =
            solve::study(puzzle(expected["board"].get<Words>())).value();
        CHECK(names_of(found.answer.moves) == expected["moves"].get<Words>());
        CHECK(names_of(found.needs) == expected["needs"].get<Words>());
        CHECK(names_of(solve::cells_of(found.useless)) == expected["useless"].get<Words>());
    }
}

} // namespace chimp::test
