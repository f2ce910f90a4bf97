#pragma once

#include "chimp/jobs/thread.hpp"

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>

namespace chimp::session {

/// A callback that tells the main thread, from a worker, that a job has finished. It may be empty.
using Wake = std::function<void()>;

/// Runs long work on a background thread. Starting new work, or destroying the job, cancels the old
/// work and discards its result, so the owner never sees a stale result.
template <class Result>
class Job {
public:
    /// The function must own all the data it reads, and return soon after `cancelled` is set.
    using Work = std::function<Result(const std::atomic<bool>& cancelled)>;

    explicit Job(Wake wake) : wake_(std::move(wake)) {}
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    void start(Work work) {
        cancel();
        using Task = std::packaged_task<Result(const std::atomic<bool>&)>;
        auto task = std::make_shared<Task>(std::move(work));
        result_ = task->get_future();
        thread_ = jobs::Thread([this, task = std::move(task)] {
            (*task)(cancelled_);
            if (wake_ && !cancelled_) {
                wake_();
            }
        });
    }

    void cancel() {
        cancelled_ = true;
        wait();
        result_ = {};
        cancelled_ = false;
    }

    /// Blocks until the work has ended. The result remains available to take().
    void wait() {
        if (thread_.joinable()) {
            thread_.join();
        }
    }

    /// Returns true from start() until the result is taken or the work is cancelled.
    bool busy() const { return result_.valid(); }

    /// Hands over the result if it is ready. It blocks only if it is given a deadline.
    std::optional<Result> take(std::chrono::steady_clock::time_point deadline = {}) {
        jobs::let_run(thread_, deadline);
        if (!busy() || result_.wait_until(deadline) != std::future_status::ready) {
            return std::nullopt;
        }
        wait();
        return result_.get();
    }

private:
    Wake wake_;
    std::atomic<bool> cancelled_ = false;
    std::future<Result> result_;
    jobs::Thread thread_;
};

} // namespace chimp::session
