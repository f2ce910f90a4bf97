#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>

// Only the browser's build has fibers. They offer the parts of std::thread and
// std::condition_variable that the game uses.

namespace chimp::jobs {

using Clock = std::chrono::steady_clock;

struct FiberState;

/// Work with a stack of its own, which can be paused in is_cancelled() and in a FiberCondition.
class Fiber {
public:
    Fiber();
    explicit Fiber(std::function<void()> work);
    ~Fiber();
    Fiber& operator=(Fiber&& other) noexcept;

    bool joinable() const { return state_ != nullptr; }

    /// Runs the work to its end.
    void join();

    /// Runs the work until it ends or waits, or the deadline has passed.
    void run_until(Clock::time_point deadline);

private:
    std::unique_ptr<FiberState> state_;
};

/// The locks are left alone, as only one fiber runs at a time.
class FiberCondition {
public:
    using Lock = std::unique_lock<std::mutex>;

    static void notify_all();
    static void wait(Lock& lock, const std::function<bool()>& is_ready);
    static void wait_for(Lock& lock, Clock::duration longest,
                         const std::function<bool()>& is_ready);
};

/// Shares the time until the deadline among the fibers that can run. Returns when one next can.
Clock::time_point run_fibers(Clock::time_point deadline);

/// Ends every wait that has a time limit, for a page that may be about to close.
void end_timed_waits();

} // namespace chimp::jobs
