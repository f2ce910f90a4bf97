#include "measure.hpp"
#include "sections.hpp"

#include "chimp/solve/map.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

namespace chimp::bench {
namespace {

/// How long a map takes to end, its memory freed, when it is cancelled this long after it began.
double seconds_to_cancel(const Puzzle& level, double after) {
    std::atomic<bool> cancelled = false;
    auto mapping = std::async(std::launch::async, [&] {
        solve::map_positions(level.board, level.start, {.cancelled = &cancelled});
    });
    std::this_thread::sleep_for(std::chrono::duration<double>(after));
    return wall_seconds([&] {
        cancelled = true;
        mapping.get();
    });
}

} // namespace

void crowd_section() {
    constexpr int moments = 10;
    print_row({"board", "ms", "peak MiB", "cancel ms", "slowest"});
    for (const std::string name : {"open", "rooms"}) {
        const Puzzle level = load_puzzle("bench/boards/crowd-" + name + ".json");
        double seconds = 0;
        const std::size_t bytes = peak_bytes([&] {
            seconds = cpu_seconds([&] { solve::map_positions(level.board, level.start); });
        });
        std::vector<double> delays;
        delays.reserve(moments);
        for (int moment = 0; moment < moments; ++moment) {
            delays.push_back(seconds_to_cancel(level, seconds * moment / moments));
        }
        print_row({name, fixed(seconds * 1e3, 0), fixed(static_cast<double>(bytes) / (1 << 20), 0),
                   fixed(median(delays) * 1e3, 1), fixed(std::ranges::max(delays) * 1e3, 1)});
    }
}

} // namespace chimp::bench
