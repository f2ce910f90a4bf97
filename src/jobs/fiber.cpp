#ifdef __EMSCRIPTEN__

#include "chimp/jobs/fiber.hpp"

#include "chimp/jobs/cancel.hpp"

#include <emscripten.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

// Binaryen's Asyncify pass makes a WebAssembly stack able to unwind into a buffer, and to rewind
// from it. Emscripten's own fibers unwind the caller too, so every screen would have to be
// instrumented. Here a fiber is entered from JavaScript, and unwinds only as far as that call.

// clang-format off
EM_JS_DEPS(chimp_fiber, "$stackSave,$stackRestore");

/// Runs a fiber until it ends or pauses. `saved` is its buffer, or null on the first run.
EM_JS(void, chimp_fiber_resume, (void* fiber, void* stack_pointer, void* saved), {
    const outer = stackSave();
    stackRestore(stack_pointer);
    if (saved) wasmExports['asyncify_start_rewind'](saved);
    wasmExports['chimp_fiber_entry'](fiber);
    if (wasmExports['asyncify_get_state']()) wasmExports['asyncify_stop_unwind']();
    stackRestore(outer);
});

/// This is called twice for each pause: to unwind, and then at the end of rewinding.
EM_JS(void, chimp_fiber_pause, (void** stack_pointer, void* saved), {
    if (wasmExports['asyncify_get_state']()) {
        wasmExports['asyncify_stop_rewind']();
    } else {
        HEAPU32[stack_pointer >>> 2] = stackSave();
        wasmExports['asyncify_start_unwind'](saved);
    }
});
// clang-format on

namespace chimp::jobs {

struct FiberState {
    /// Asyncify gives this its layout: the next free byte of a buffer, and the buffer's end.
    struct SavedCalls {
        std::byte* next = nullptr;
        std::byte* end = nullptr;
    };

    explicit FiberState(std::function<void()> to_do) : work(std::move(to_do)) {}

    std::function<void()> work;
    alignas(16) std::array<std::byte, 1 << 20> stack;
    std::array<std::byte, 256 << 10> buffer;
    void* stack_pointer = stack.data() + stack.size();
    SavedCalls saved{buffer.data(), buffer.data() + buffer.size()};
    Clock::time_point runs_from; ///< While the fiber waits, this is when the wait ends.
    bool is_hurried = false;     ///< True if its timed wait is to end at once.
    bool has_started = false;
    bool has_ended = false;
};

namespace {

constexpr Clock::time_point no_limit = Clock::time_point::max();

/// Reading the clock takes as long as examining a position, so it is not read at every check.
constexpr unsigned checks_between_clock_reads = 64;

/// This stands in for the system's scheduler, so there is one for the whole program.
struct Scheduler {
    std::vector<FiberState*> fibers;
    FiberState* running = nullptr;
    Clock::time_point deadline;
    unsigned checks = 0;
};

constinit Scheduler scheduler; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void resume(FiberState& fiber, Clock::time_point deadline) {
    scheduler.running = &fiber;
    scheduler.deadline = deadline;
    const bool is_paused = std::exchange(fiber.has_started, true);
    chimp_fiber_resume(&fiber, fiber.stack_pointer, is_paused ? &fiber.saved : nullptr);
    scheduler.running = nullptr;
}

void pause_until(Clock::time_point time) {
    FiberState& fiber = *scheduler.running;
    fiber.runs_from = time;
    chimp_fiber_pause(&fiber.stack_pointer, &fiber.saved);
}

Clock::time_point next_run(const FiberState* fiber) {
    return fiber->has_ended ? no_limit : fiber->runs_from;
}

} // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void chimp_fiber_entry(FiberState* fiber) {
    fiber->work();
    fiber->has_ended = true;
}

void pause_if_due() {
    if (++scheduler.checks % checks_between_clock_reads != 0 || scheduler.running == nullptr) {
        return;
    }
    if (const Clock::time_point now = Clock::now(); now >= scheduler.deadline) {
        pause_until(now);
    }
}

Fiber::Fiber() = default;

Fiber::Fiber(std::function<void()> work) : state_(std::make_unique<FiberState>(std::move(work))) {
    scheduler.fibers.push_back(state_.get());
}

Fiber::~Fiber() {
    std::erase(scheduler.fibers, state_.get());
}

Fiber& Fiber::operator=(Fiber&& other) noexcept {
    std::swap(state_, other.state_);
    return *this;
}

void Fiber::join() {
    while (!state_->has_ended) {
        resume(*state_, no_limit);
    }
    *this = Fiber();
}

void Fiber::run_until(Clock::time_point deadline) {
    if (joinable() && !state_->has_ended && Clock::now() < deadline) {
        resume(*state_, deadline);
    }
}

void FiberCondition::notify_all() {
    for (FiberState* const fiber : scheduler.fibers) {
        fiber->runs_from = {};
    }
}

void FiberCondition::wait(Lock& /*lock*/, const std::function<bool()>& is_ready) {
    while (!is_ready()) {
        pause_until(no_limit);
    }
}

void FiberCondition::wait_for(Lock& /*lock*/, Clock::duration longest,
                              const std::function<bool()>& is_ready) {
    const Clock::time_point end = Clock::now() + longest;
    scheduler.running->is_hurried = false;
    while (!is_ready() && !scheduler.running->is_hurried && Clock::now() < end) {
        pause_until(end);
    }
}

/// The fiber that has waited longest goes first, so a long search does not hold up the save.
Clock::time_point run_fibers(Clock::time_point deadline) {
    while (!scheduler.fibers.empty()) {
        FiberState* const next = std::ranges::min(scheduler.fibers, {}, next_run);
        if (const Clock::time_point now = Clock::now(); now >= deadline || now < next_run(next)) {
            return next_run(next);
        }
        resume(*next, deadline);
    }
    return no_limit;
}

void end_timed_waits() {
    for (FiberState* const fiber : scheduler.fibers) {
        fiber->is_hurried = true;
    }
    FiberCondition::notify_all();
}

} // namespace chimp::jobs

#endif
