#ifndef _WIN32

#include "chimp/files/file_lock.hpp"
#include "chimp/files/household.hpp"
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
[[noreturn]] void win_until_killed(const Scratch& folder, const std::string& player,
                                   int first_board, int reports) {
    files::Household household(folder.path(), {}, player);
    files::Progress& progress = household.progress();
    for (int number = first_board; ::write(reports, "w", 1) == 1; ++number) {
        const std::string board = player + std::to_string(number);
        progress.keep_attempt(board, {{"a1-b1"}, 1, false});
        progress.record_win(board, {2, 2, false});
        wait_until([&] { return !progress.is_saving_win(); });
    }
    std::_Exit(EXIT_FAILURE);
}

/// Starts again and undoes that without a pause, and reports on starting and after each undo.
[[noreturn]] void start_again_until_killed(const Scratch& folder, int reports) {
    files::Household household(folder.path(), {}, "Bob");
    const files::PlayerId id = household.current().id();
    while (::write(reports, "u", 1) == 1 && !household.start_again(id) &&
           !household.undo_start_again(id)) {
    }
    std::_Exit(EXIT_FAILURE);
}

/// Runs the work in a child, which must not return. Returns how many steps it had reported as done.
int steps_before_a_kill(const std::function<void(int reports)>& work, std::mt19937& random) {
    std::array<int, 2> pipe_ends{};
    REQUIRE(::pipe(pipe_ends.data()) == 0);
    const pid_t child = ::fork();
    if (child == 0) {
        ::close(pipe_ends[0]);
        work(pipe_ends[1]);
    }
    REQUIRE(child > 0);
    ::close(pipe_ends[1]);

    char report = 0;
    const auto read_report = [&] { return ::read(pipe_ends[0], &report, 1) == 1; };
    // One step is timed first, so that the kill can fall at any point of the next.
    const bool started = read_report();
    const auto start = std::chrono::steady_clock::now();
    int steps = read_report() ? 1 : 0;
    const auto one_step = std::chrono::steady_clock::now() - start;
    std::this_thread::sleep_for(one_step * (random() % 1000) / 1000);
    ::kill(child, SIGKILL);
    int status = 0;
    ::waitpid(child, &status, 0);
    while (read_report()) {
        ++steps;
    }
    ::close(pipe_ends[0]);
    REQUIRE(started);
    REQUIRE(WIFSIGNALED(status));
    REQUIRE(WTERMSIG(status) == SIGKILL);
    return steps;
}

int kill_count() {
    const char* asked = std::getenv("CHIMP_KILLS");
    return asked != nullptr ? std::stoi(asked) : 25;
}

/// Checks that the player's wins are their own and unbroken, and returns how many there are.
int wins_kept(const Scratch& folder, const std::string& player) {
    files::Household household(folder.path(), {}, player);
    REQUIRE(household.take_notices().empty());
    int kept = 0;
    while (household.progress().result(player + std::to_string(kept))) {
        ++kept;
    }
    REQUIRE(std::ssize(household.progress().save().results) == kept);
    return kept;
}

TEST_CASE("kills at random moments of saving lose no win of either player", "[kills]") {
    const Scratch folder;
    std::mt19937 random(kill_count());
    std::map<std::string, int> wins;
    for (int round = 0; round < kill_count(); ++round) {
        const bool is_first = round % 2 == 0;
        const std::string player = is_first ? "Ann" : "Bob";
        std::optional<files::FileLock> another_copy;
        if (round % 5 == 3) {
            another_copy.emplace(files::folder_of_save(folder.path(), is_first ? 1 : 2) /
                                 "save.lock");
        }
        wins[player] += steps_before_a_kill(
            [&](int reports) { win_until_killed(folder, player, wins[player], reports); }, random);
        for (const auto& [name, reported] : wins) {
            REQUIRE(wins_kept(folder, name) >= reported);
        }
    }
    CHECK(wins["Ann"] + wins["Bob"] >= kill_count());
}

TEST_CASE("kills while starting again, or undoing that, lose no player and no win", "[kills]") {
    const Scratch folder;
    std::mt19937 random(kill_count());
    for (const std::string player : {"Ann", "Bob"}) {
        files::Household(folder.path(), {}, player).progress().record_win(player + "0", {});
    }
    for (int round = 0; round < kill_count(); ++round) {
        steps_before_a_kill([&](int reports) { start_again_until_killed(folder, reports); },
                            random);
        files::Household household(folder.path(), {}, "Bob");
        REQUIRE_FALSE(household.undo_start_again(household.current().id()));
        REQUIRE(household.roster().players.size() == 2);
        REQUIRE(wins_kept(folder, "Ann") == 1);
        REQUIRE(wins_kept(folder, "Bob") == 1);
    }
}

} // namespace
} // namespace chimp::test

#endif
