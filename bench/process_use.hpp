#pragma once

#include "e2e/harness/process.hpp"
#include "support/scratch.hpp"

#include <ctime>

// What another process has used so far, as Linux counts it.

namespace chimp::bench {

/// The processor time of all its threads.
inline double cpu_milliseconds(const test::Process& process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process.id(), &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error("The program's processor time cannot be read.");
    }
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Its peak resident memory, or nothing once it has ended.
inline std::optional<double> peak_mebibytes(const test::Process& process) {
    const std::string status =
        test::file_bytes("/proc/" + std::to_string(process.id()) + "/status");
    const std::string key = "VmHWM:";
    const std::size_t found = status.find(key);
    if (found == std::string::npos) {
        return std::nullopt;
    }
    return std::stod(status.substr(found + key.size())) / 1024;
}

} // namespace chimp::bench
