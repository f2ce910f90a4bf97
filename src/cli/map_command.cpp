#include "chimp/i18n/translator.hpp"
#include "chimp/solve/map.hpp"
#include "layout.hpp"
#include "levels.hpp"

#include <chrono>

namespace chimp::cli {
namespace {

Status map_level(Console& console, InputLevel& level, solve::Budget budget) {
    const Puzzle& puzzle = level.puzzle();
    const auto began = std::chrono::steady_clock::now();
    const std::optional<solve::Map> map = solve::map_positions(puzzle.board, puzzle.start, budget);
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    if (!map) {
        return report_too_big(console, level, budget,
                              null_results({"positions", "lost", "won", "par", "seconds"}));
    }

    const std::optional<int> par = map->par();
    print_level(console, level, puzzle.start);
    print_fact(console, "par", par ? std::to_string(*par) : "none: the level cannot be won");
    print_fact(console, "positions", i18n::with_commas(map->positions()));
    print_fact(console, "lost", part_of(map->lost(), map->positions()));
    print_fact(console, "won", i18n::with_commas(map->won()));
    print_fact(console, "mapped in", fmt::format("{:.1f} ms", took.count() * 1000));
    return report_level(console, level,
                        {{"positions", map->positions()},
                         {"lost", map->lost()},
                         {"won", map->won()},
                         {"par", or_null(par)},
                         {"seconds", took.count()}});
}

} // namespace

Status map_command(const Arguments& arguments, Console& console) {
    return search_levels(arguments, console, map_level);
}

} // namespace chimp::cli
