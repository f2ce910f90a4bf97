#pragma once

#include <chrono>
#include <ctime>

namespace chimp::files {

/// Returns the local date. Call it only on the main thread, as localtime() is not thread-safe.
inline std::chrono::year_month_day today() {
    const std::time_t now = std::time(nullptr);
    const std::tm local = *std::localtime(&now);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

} // namespace chimp::files
