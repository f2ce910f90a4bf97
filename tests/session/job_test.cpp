#include "chimp/session/job.hpp"
#include "support/catch.hpp"
#include "support/wait.hpp"

namespace chimp::test {

TEST_CASE("a job that is replaced or dropped is cancelled, and its result is never seen",
          "[threads]") {
    std::atomic<int> wakes = 0;
    const auto endless = [](const std::atomic<bool>& cancelled) {
        wait_until([&] { return cancelled.load(); });
        return 1;
    };
    session::Job<int> job([&wakes] { ++wakes; });
    job.start(endless);
    CHECK_FALSE(job.take());
    job.start([](const std::atomic<bool>& /*cancelled*/) { return 2; });
    std::optional<int> result;
    wait_until([&] { return (result = job.take()).has_value(); });
    CHECK(result == 2);
    CHECK(wakes == 1);
    CHECK_FALSE(job.busy());
    job.start(endless); // Left running: only being dropped can end it.
}

} // namespace chimp::test
