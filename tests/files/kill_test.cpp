#ifndef _WIN32

#include "chimp/files/file_lock.hpp"
#include "chimp/files/progress.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/wait.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

namespace chimp::test {
namespace {

/// Saves without a pause, and writes a byte to `reports` on starting and after each win.
[[noreturn]] void win_until_killed(const Scratch& folder, int first_board, int reports) {
    files::Progress progress(folder.path());
    for (int number = first_board; ::write(reports, "w", 1) == 1; ++number) {
        const std::string board = std::to_string(number);
        progress.keep_attempt(board, {{"a1-b1"}, 1, false});
        progress.record_win(board, {2, 2, false});
        wait_until([&] { return !progress.is_saving_win(); });
    }
    std::_Exit(EXIT_FAILURE);
}

/// Returns how many wins the child had been told were saved.
int wins_before_a_kill(const Scratch& folder, int first_board, std::mt19937& random) {
    std::array<int, 2> pipe_ends{};
    REQUIRE(::pipe(pipe_ends.data()) == 0);
    const pid_t child = ::fork();
    if (child == 0) {
        ::close(pipe_ends[0]);
        win_until_killed(folder, first_board, pipe_ends[1]);
    }
    REQUIRE(child > 0);
    ::close(pipe_ends[1]);

    char report = 0;
    const auto read_report = [&] { return ::read(pipe_ends[0], &report, 1) == 1; };
    // One win is timed first, so that the kill can fall at any point of saving the next.
    const bool started = read_report();
    const auto start = std::chrono::steady_clock::now();
    int wins = read_report() ? 1 : 0;
    const auto one_win = std::chrono::steady_clock::now() - start;
    std::this_thread::sleep_for(one_win * (random() % 1000) / 1000);
    ::kill(child, SIGKILL);
    int status = 0;
    ::waitpid(child, &status, 0);
    while (read_report()) {
        ++wins;
    }
    ::close(pipe_ends[0]);
    REQUIRE(started);
    REQUIRE(WIFSIGNALED(status));
    REQUIRE(WTERMSIG(status) == SIGKILL);
    return wins;
}

TEST_CASE("kills at random moments of saving lose no win", "[kills]") {
    const char* asked = std::getenv("CHIMP_KILLS");
    const int kills = asked != nullptr ? std::stoi(asked) : 25;
    const Scratch folder;
    std::mt19937 random(kills);
    int wins = 0;
    for (int round = 0; round < kills; ++round) {
        std::optional<files::FileLock> another_copy;
        if (round % 5 == 3) {
            another_copy.emplace(folder / "save.lock");
        }
        wins += wins_before_a_kill(folder, wins, random);
        files::Progress progress(folder.path());
        REQUIRE(progress.take_notices({}).empty());
        int kept = 0;
        while (progress.result(std::to_string(kept))) {
            ++kept;
        }
        REQUIRE(kept >= wins);
    }
    CHECK(wins >= kills);
}

} // namespace
} // namespace chimp::test

#endif
