#pragma once

#include "chimp/session/job.hpp"

namespace chimp::ui {

/// The result of a job that has just started, if it comes within a frame or so. Most reading does,
/// and a screen that showed nothing for one frame would flicker.
template <class Result>
std::optional<Result> take_if_quick(session::Job<Result>& job) {
    return job.take(std::chrono::steady_clock::now() + std::chrono::milliseconds(12));
}

} // namespace chimp::ui
