#pragma once

#include <chrono>

#ifdef __EMSCRIPTEN__
#include "chimp/jobs/fiber.hpp"
#else
#include <condition_variable>
#include <thread>
#endif

// Background work runs on a thread or, in a browser, on a fiber that takes turns with the page.

namespace chimp::jobs {

#ifdef __EMSCRIPTEN__
using Thread = Fiber;
using Condition = FiberCondition;

/// Call this before waiting for a thread's result, as a fiber runs only when it is given time.
inline void let_run(Thread& thread, std::chrono::steady_clock::time_point deadline) {
    thread.run_until(deadline);
}
#else
using Thread = std::thread;
using Condition = std::condition_variable;

inline void let_run(Thread& /*thread*/, std::chrono::steady_clock::time_point /*deadline*/) {}
#endif

} // namespace chimp::jobs
