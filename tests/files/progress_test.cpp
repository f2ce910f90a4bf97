#include "chimp/files/disk.hpp"
#include "chimp/files/file_lock.hpp"
#include "chimp/files/progress.hpp"
#include "chimp/files/save_folder.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/wait.hpp"

#include <thread>

namespace chimp::test {
namespace {

using files::Progress;

void win(Progress& progress, const std::string& board, const files::Result& result) {
    progress.record_win(board, result);
    wait_until([&] { return !progress.is_saving_win(); });
}

TEST_CASE("settings, attempts and the place outlive a run", "[threads]") {
    const Scratch folder;
    const files::Settings settings{.volume = 20, .hide_fewest = true};
    const files::SavedAttempt attempt{{"a1-b1", "restart"}, 1, true};
    const files::Bookmark place{.mode = "daily", .board = "x", .key = "2027-01-01"};
    {
        Progress progress(folder / "not-yet-made");
        CHECK_FALSE(progress.bookmark());
        progress.set_settings(settings);
        progress.keep_attempt("x", attempt);
        progress.keep_attempt("given up", attempt);
        wait_until([&] { return Progress(progress.folder()).attempt("given up").has_value(); });
        progress.keep_attempt("given up", {});
        progress.set_bookmark(place);
    }
    Progress progress(folder / "not-yet-made");
    CHECK(progress.settings() == settings);
    CHECK(progress.attempt("x") == attempt);
    CHECK_FALSE(progress.attempt("given up"));
    CHECK(progress.bookmark() == place);
    CHECK(progress.dealt("daily").at("2027-01-01") == "x");
    CHECK(progress.take_notices({}).empty());
}

TEST_CASE("a win is on the disk once it is said to be saved, and ends its attempt", "[threads]") {
    const Scratch folder;
    Progress progress(folder.path());
    progress.keep_attempt("x", {{"a1-b1"}, 1, true});
    win(progress, "x", {4, 4, true});
    CHECK(Progress(folder.path()).result("x") == files::Result{4, 4, true});
    CHECK_FALSE(Progress(folder.path()).attempt("x"));

    win(progress, "x", {4, 4, false});
    win(progress, "x", {6, 4, false});
    CHECK(Progress(folder.path()).result("x") == files::Result{4, 4, false});
}

TEST_CASE("a failing disk gives one notice, and loses nothing if it recovers", "[threads]") {
    const Scratch folder;
    put_file(folder / "data", "a file where the folder should be");
    {
        Progress progress(folder / "data" / "saves");
        progress.set_settings({.volume = 1});
        win(progress, "a", {3, 3, false});
        win(progress, "b", {3, 3, false});
        CHECK(progress.result("a"));
        CHECK(progress.take_notices({}).size() == 1);
        CHECK(progress.take_notices({}).empty());
        std::filesystem::remove(folder / "data");
    }
    const Progress progress(folder / "data" / "saves");
    CHECK(progress.result("a"));
    CHECK(progress.result("b"));
    CHECK(progress.settings().volume == 1);
}

TEST_CASE("two copies winning at once lose none of each other's wins", "[threads]") {
    const Scratch folder;
    constexpr int wins = 20;
    const auto win_many = [&](const std::string& who) {
        Progress progress(folder.path());
        for (int i = 0; i < wins; ++i) {
            win(progress, who + std::to_string(i), {i, i, false});
        }
    };
    std::thread other(win_many, "other");
    win_many("this");
    other.join();

    const Progress progress(folder.path());
    for (int i = 0; i < wins; ++i) {
        CHECK(progress.result("this" + std::to_string(i)));
        CHECK(progress.result("other" + std::to_string(i)));
    }
}

TEST_CASE("play goes on while the save is locked, and all of it is kept", "[threads]") {
    const Scratch folder;
    Progress(folder.path()).keep_attempt("x", {{"a1-b1"}, 1, false});
    const auto holds_it_all = [&] {
        const Progress next(folder.path());
        return next.result("x") == files::Result{4, 4, false} && !next.attempt("x") &&
               next.settings().volume == 5 && next.bookmark().value().board == "y";
    };
    {
        const files::FileLock held(folder / "save.lock");
        const std::string before = file_bytes(folder / "save.json");
        {
            Progress progress(folder.path());
            progress.set_settings({.volume = 9});
            win(progress, "x", {4, 4, false});
            CHECK(Progress(folder.path()).result("x"));
            progress.set_settings({.volume = 5});
            progress.set_bookmark({.board = "y"});
            CHECK(progress.take_notices({}).empty());
        }
        CHECK(file_bytes(folder / "save.json") == before);
        CHECK(holds_it_all());
    }
    Progress(folder.path()).toggle(&files::Settings::muted);
    CHECK(std::filesystem::is_empty(folder / "pending"));
    CHECK(holds_it_all());
}

TEST_CASE("a stream of changes to a large save makes few writes, and the last is kept",
          "[threads]") {
    const Scratch folder;
    files::Save large;
    for (int board = 0; board < 3000; ++board) {
        large.results[std::to_string(board) + std::string(900, 'x')] = {1, 1, false};
    }
    REQUIRE(files::SaveFolder(folder.path()).store(large));
    {
        Progress progress(folder.path());
        const auto began = std::chrono::steady_clock::now();
        std::optional<files::FileStamp> seen = files::stamp(folder / "save.json");
        long writes = 0;
        for (int volume = 0; volume <= files::max_volume; ++volume) {
            progress.set_settings({.volume = volume});
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            const std::optional<files::FileStamp> now = files::stamp(folder / "save.json");
            writes += std::exchange(seen, now) != now ? 1 : 0;
        }
        // However slow the machine is, a save of this size pauses over two seconds between writes.
        CHECK(writes <= 1 + (std::chrono::steady_clock::now() - began) / std::chrono::seconds(2));
    }
    CHECK(Progress(folder.path()).settings().volume == files::max_volume);
}

} // namespace
} // namespace chimp::test
