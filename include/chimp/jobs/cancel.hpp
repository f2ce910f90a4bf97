#pragma once

#include <atomic>

namespace chimp::jobs {

#ifdef __EMSCRIPTEN__
/// Gives the page its turn, if the calling fiber has used up its time.
void pause_if_due();
#else
inline void pause_if_due() {}
#endif

/// Long work calls this at least every millisecond or so. It is the only place where a browser,
/// which has no threads, can interrupt the work. Work with no flag is never interrupted.
inline bool is_cancelled(const std::atomic<bool>* flag) {
    if (flag == nullptr) {
        return false;
    }
    pause_if_due();
    return flag->load(std::memory_order_relaxed);
}

} // namespace chimp::jobs
