#include "parallel_deal.hpp"

#include <atomic>
#include <future>

namespace chimp::cli {
namespace {

/// Returns false if `take` asked to stop.
bool deal_batch(Seeds seeds, const DealFunction& deal_one, std::size_t jobs,
                const TakeFunction& take) {
    std::atomic<bool> stop = false;
    std::vector<std::packaged_task<std::optional<deal::Deal>()>> tasks;
    std::vector<std::future<std::optional<deal::Deal>>> deals;
    for (std::size_t nth = 0; nth < seeds.count; ++nth) {
        tasks.emplace_back([&, seed = seeds.first + nth] { return deal_one(seed, &stop); });
        deals.push_back(tasks.back().get_future());
    }
    std::atomic<std::size_t> next_task = 0;
    std::vector<std::future<void>> workers(std::min(jobs, seeds.count));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t nth = next_task++; nth < tasks.size() && !stop; nth = next_task++) {
                tasks[nth]();
            }
        });
    }
    try {
        const bool wants_more =
            std::ranges::all_of(deals, [&](auto& dealt) { return take(dealt.get()); });
        stop = true;
        return wants_more;
    } catch (...) {
        stop = true;
        throw;
    }
}

} // namespace

void deal_in_parallel(Seeds seeds, const DealFunction& deal_one, std::size_t jobs,
                      const TakeFunction& take) {
    // A batch is large enough that cores seldom idle at its end, and small enough to bound memory.
    const std::size_t batch = 32 * jobs;
    std::size_t done = 0;
    while (done < seeds.count &&
           deal_batch({seeds.first + done, std::min(batch, seeds.count - done)}, deal_one, jobs,
                      take)) {
        done += batch;
    }
}

} // namespace chimp::cli
