#include "measure.hpp"
#include "sections.hpp"
#include "solve/random_boards.hpp"

#include "chimp/solve/solve_position.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <stdexcept>

namespace chimp::bench {
namespace {

using Levels = std::vector<Puzzle>;

struct Boards {
    Levels starts;
    Levels later; ///< After two to six random moves.
};

Boards recorded_boards() {
    std::ifstream file("tests/cases/roomy.jsonl");
    if (!file) {
        throw std::runtime_error("cannot read tests/cases/roomy.jsonl");
    }
    Boards boards;
    for (std::string line; std::getline(file, line);) {
        const auto record = nlohmann::json::parse(line);
        boards.starts.push_back(
            parse_picture(record["board"].get<std::vector<std::string>>()).value());
        for (const auto& walk : record["walks"]) {
            Puzzle& level = boards.later.emplace_back(boards.starts.back());
            for (const auto& move : walk["moves"]) {
                level.start =
                    apply(level.board, level.start, parse_move(move.get<std::string>()).value());
            }
        }
    }
    return boards;
}

Boards fresh_boards(std::uint32_t count) {
    Boards boards;
    for (std::uint32_t seed = 0; seed < count; ++seed) {
        test::BoardMaker maker(seed);
        const Puzzle& level = boards.starts.emplace_back(maker.roomy());
        boards.later.push_back({level.board, maker.after_moves(level, maker.between(2, 6))});
    }
    return boards;
}

/// Prints a row, and returns the median time.
template <class Search>
double measure(const std::string& name, const Levels& levels, Search search) {
    std::vector<double> ms;
    ms.reserve(levels.size());
    int exact = 0;
    const std::size_t bytes = peak_bytes([&] {
        for (const Puzzle& level : levels) {
            ms.push_back(1e3 * cpu_seconds([&] {
                             exact += search(level).verdict != solve::Verdict::too_big ? 1 : 0;
                         }));
        }
    });
    std::ranges::sort(ms);
    print_row({name, std::to_string(levels.size()), std::to_string(exact), fixed(median(ms), 2),
               fixed(ms[ms.size() * 9 / 10], 1), fixed(ms.back(), 0),
               fixed(static_cast<double>(bytes) / (1 << 20), 1)});
    return median(ms);
}

} // namespace

void roomy_section() {
    const auto by_any = [](const Puzzle& level) {
        return solve::solve_position(level.board, level.start);
    };
    const auto by_mapper = [](const Puzzle& level) {
        return solve::find_par(level.board, level.start);
    };
    const Boards recorded = recorded_boards();
    const Boards fresh = fresh_boards(1'000);
    print_row({"positions", "count", "exact", "median ms", "9 in 10", "slowest", "peak MiB"});
    measure("recorded", recorded.starts, by_any);
    measure("  later", recorded.later, by_any);
    measure("fresh", fresh.starts, by_any);
    measure("  later", fresh.later, by_any);
    measure("crowd-open", {load_puzzle("bench/boards/crowd-open.json")}, by_any);

    // The mapper alone takes seconds a board, so it gets only every fourth recorded one.
    Levels sample;
    for (std::size_t i = 0; i < recorded.starts.size(); i += 4) {
        sample.push_back(recorded.starts[i]);
    }
    const double ms = measure("sample", sample, by_any);
    const double mapper_ms = measure("  mapper", sample, by_mapper);
    print_row({"times as fast", fixed(mapper_ms / ms, 0)});
}

} // namespace chimp::bench
