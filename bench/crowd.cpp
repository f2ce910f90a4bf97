#include "measure.hpp"
#include "sections.hpp"

#include "chimp/solve/solve_position.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

namespace chimp::bench {
namespace {

using Search = std::function<void(solve::Budget)>;

/// How long a search takes to end, its memory freed, when it is cancelled this long after it began.
double seconds_to_cancel(const Search& search, double after) {
    std::atomic<bool> cancelled = false;
    auto searching = std::async(std::launch::async, [&] { search({.cancelled = &cancelled}); });
    std::this_thread::sleep_for(std::chrono::duration<double>(after));
    return wall_seconds([&] {
        cancelled = true;
        searching.get();
    });
}

void measure_giving_up(const std::string& name, const Search& search) {
    constexpr int moments = 10;
    double seconds = 0;
    const std::size_t bytes = peak_bytes([&] { seconds = cpu_seconds([&] { search({}); }); });
    std::vector<double> delays;
    delays.reserve(moments);
    for (int moment = 0; moment < moments; ++moment) {
        delays.push_back(seconds_to_cancel(search, seconds * moment / moments));
    }
    print_row({name, fixed(seconds * 1e3, 0), fixed(static_cast<double>(bytes) / (1 << 20), 0),
               fixed(median(delays) * 1e3, 1), fixed(std::ranges::max(delays) * 1e3, 1)});
}

} // namespace

void crowd_section() {
    print_row({"search", "ms", "peak MiB", "cancel ms", "slowest"});
    for (const std::string name : {"open", "rooms"}) {
        const Puzzle level = load_puzzle("bench/boards/crowd-" + name + ".json");
        measure_giving_up("map " + name, [&](solve::Budget budget) {
            solve::map_positions(level.board, level.start, budget);
        });
    }
    for (const std::string name : {"filters", "ice"}) {
        const Puzzle level = load_puzzle("bench/boards/crowd-" + name + ".json");
        measure_giving_up("solve " + name, [&](solve::Budget budget) {
            solve::solve_position(level.board, level.start, budget);
        });
    }
}

} // namespace chimp::bench
