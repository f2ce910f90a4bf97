#pragma once

#include "e2e/harness/process.hpp"
#include "support/scratch.hpp"

#include <nlohmann/json.hpp>

#include <functional>

namespace chimp::test {

/// A player's computer: a screen that nobody sees, and an empty home folder.
class Desk {
public:
    /// The screen is given as Xvfb takes it: width, height and bits of colour. Where Xvfb or
    /// xdotool is missing, this says that the tests are skipped and ends them.
    explicit Desk(const std::string& screen = "1600x1000x24");
    ~Desk();
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    /// Goes before a command, and before any NAME=VALUE of its own, to run it at this desk.
    Words environment() const;

    /// Runs xdotool, and returns what it prints.
    std::string xdotool(const Words& arguments) const;

    /// In the home folder.
    std::filesystem::path path(const std::string& name) const { return home_ / name; }

    /// Writes a level file with this board, and returns its path.
    std::string level(const Words& rows, const std::string& name = "level.json") const;

    /// Where the game keeps progress if it is not told otherwise.
    std::filesystem::path save_folder() const { return path("data/cheery-chimp"); }

    /// The game saves in the background. This waits until what is on the disk passes the test.
    void wait_for_save(const std::function<bool(const nlohmann::json&)>& test) const;

private:
    Scratch home_;
    Process server_;
    std::string display_;
};

} // namespace chimp::test
