#include "chimp/files/text.hpp"
#include "chimp/solve/map.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "levels.hpp"

#include <chrono>

namespace chimp::cli {
namespace {

Status map_level(Console& console, Source& source, solve::Budget budget) {
    const Puzzle& puzzle = source.puzzle();
    const auto began = std::chrono::steady_clock::now();
    const std::optional<solve::Map> map = solve::map_positions(puzzle.board, puzzle.start, budget);
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    if (!map) {
        return give_up(console, source, budget, {"positions", "lost", "won", "par", "seconds"});
    }

    const std::optional<int> par = map->par();
    say_level(console, source, puzzle.start);
    say_fact(console, "par", par ? std::to_string(*par) : "none: the level cannot be won");
    say_fact(console, "positions", files::with_commas(map->positions()));
    say_fact(console, "lost", part_of(map->lost(), map->positions()));
    say_fact(console, "won", files::with_commas(map->won()));
    say_fact(console, "mapped in", decimal(took.count() * 1000, 1) + " ms");

    Record record = record_for(source);
    record.add("positions", map->positions()).add("lost", map->lost()).add("won", map->won());
    return conclude(console, source, record.add("par", par).add("seconds", took.count()));
}

} // namespace

Command map_command() {
    return {"map",
            "Count the positions of levels, the lost and the won",
            {levels_option(), limit_option()},
            {"chimp map my-level.json", "chimp map --json --limit 20000000 big-level.json"},
            searching(map_level)};
}

} // namespace chimp::cli
