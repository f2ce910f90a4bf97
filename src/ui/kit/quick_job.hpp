#pragma once

#include "chimp/session/job.hpp"

namespace chimp::ui {

/// Waits about one frame for a job that has just started. Most reading finishes in that time, and a
/// waiting screen that showed for only one frame would flicker.
template <class Result>
std::optional<Result> take_if_quick(session::Job<Result>& job) {
    return job.take(std::chrono::steady_clock::now() + std::chrono::milliseconds(12));
}

} // namespace chimp::ui
