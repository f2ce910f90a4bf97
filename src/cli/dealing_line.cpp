#include "dealing_line.hpp"

#include <algorithm>

namespace chimp::cli {

DealingLine::DealingLine(Seeds seeds, deal::Difficulty difficulty, std::size_t jobs)
    : unordered_(seeds), difficulty_(difficulty) {
    // Far enough ahead that one slow deal idles no core, and no further, whatever the count.
    constexpr std::size_t orders_a_job = 16;
    for (std::size_t order = 0; order < jobs * orders_a_job; ++order) {
        order_one();
    }
    for (std::size_t job = 0; job < std::min(jobs, seeds.count); ++job) {
        workers_.emplace_back([this] { work(); });
    }
}

DealingLine::~DealingLine() {
    {
        const std::lock_guard lock(mutex_);
        closed_ = true;
    }
    changed_.notify_all();
    for (std::thread& worker : workers_) {
        worker.join();
    }
}

deal::Deal DealingLine::next() {
    order_one();
    std::future<Result> result = std::move(results_.front());
    results_.pop_front();
    return result.get().value();
}

void DealingLine::order_one() {
    if (unordered_.count == 0) {
        return;
    }
    std::packaged_task<Result()> task(
        [this, seed = unordered_.first] { return deal::deal(seed, difficulty_, &closed_); });
    ++unordered_.first;
    --unordered_.count;
    results_.push_back(task.get_future());
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(task));
    changed_.notify_one();
}

void DealingLine::work() {
    for (;;) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
        if (closed_) {
            return;
        }
        std::packaged_task<Result()> task = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        task();
    }
}

} // namespace chimp::cli
