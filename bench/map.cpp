#include "measure.hpp"
#include "sections.hpp"

#include "chimp/solve/map.hpp"
#include "solve/plain_map.hpp"

#include <stdexcept>

namespace chimp::bench {
namespace {

struct MapCost {
    std::size_t positions = 0;
    double seconds = 0;
    std::size_t bytes = 0;
};

/// `mapper` maps a board and tells how many positions it has.
MapCost map_cost(int runs, const std::function<std::size_t()>& mapper) {
    MapCost cost;
    std::vector<double> times(static_cast<std::size_t>(runs));
    for (double& seconds : times) {
        cost.bytes = peak_bytes([&] { seconds = cpu_seconds([&] { cost.positions = mapper(); }); });
    }
    cost.seconds = median(times);
    return cost;
}

void print_map_cost(const std::string& board, const std::string& mapper, MapCost cost,
                    MapCost baseline) {
    const auto positions = static_cast<double>(cost.positions);
    print_row({board, mapper, std::to_string(cost.positions), fixed(cost.seconds * 1e3, 1),
               fixed(cost.seconds * 1e9 / positions, 0),
               fixed(static_cast<double>(cost.bytes) / positions, 0),
               fixed(baseline.seconds / cost.seconds, 0)});
}

} // namespace

void map_section() {
    print_row({"board", "mapper", "positions", "ms", "ns each", "bytes each", "times plain"});
    for (const std::string name : {"43k", "50k", "510k", "2700k"}) {
        const Puzzle level = load_puzzle("bench/boards/" + name + ".json");
        const MapCost fast = map_cost(
            5, [&] { return solve::map_positions(level.board, level.start).value().positions(); });
        const MapCost baseline =
            map_cost(1, [&] { return plain::map_positions(level.board, level.start).size(); });
        if (fast.positions != baseline.positions) {
            throw std::logic_error("The two mappers disagree on " + name);
        }
        print_map_cost(name, "this", fast, baseline);
        print_map_cost("", "plain", baseline, baseline);
    }
}

} // namespace chimp::bench
