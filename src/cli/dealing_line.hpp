#pragma once

#include "chimp/deal/deal.hpp"
#include "deal_options.hpp"

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace chimp::cli {

/// Deals a run of seeds on several threads, and hands the deals over in the order of their seeds.
class DealingLine {
public:
    DealingLine(Seeds seeds, deal::Difficulty difficulty, std::size_t jobs);

    /// Cancels the deals that were not taken.
    ~DealingLine();

    DealingLine(const DealingLine&) = delete;
    DealingLine& operator=(const DealingLine&) = delete;

    /// Waits for the next seed's deal. Call it at most once for each seed.
    deal::Deal next();

private:
    using Result = std::optional<deal::Deal>;

    void order_one();
    void work();

    Seeds unordered_;
    deal::Difficulty difficulty_;
    std::deque<std::future<Result>> results_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::packaged_task<Result()>> waiting_; ///< Guarded by the mutex.
    std::atomic<bool> closed_ = false;                 ///< Set under the mutex.
    std::vector<std::thread> workers_;
};

} // namespace chimp::cli
