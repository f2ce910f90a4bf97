#pragma once

#include "e2e/harness/desk.hpp"

#include <nlohmann/json.hpp>

#include <functional>

namespace chimp::test {

/// One line of the trace.
using Shown = nlohmann::json;

/// In window coordinates.
struct Spot {
    double x = 0;
    double y = 0;
};

/// Someone at a desk, playing the real game with a real mouse and keyboard. Acting returns at
/// once; what came of it is learnt by waiting for the trace to show it.
class Player {
public:
    /// Starts the game and waits for its first frame. Each of `environment` is NAME=VALUE.
    explicit Player(const Desk& desk, const Words& arguments = {}, const Words& environment = {});

    /// The last line read.
    const Shown& shown() const { return shown_; }

    /// Reads on from the last line until one passes the test. Throws if none does.
    const Shown& wait_until(const std::string& what, const std::function<bool(const Shown&)>& test);

    /// Waits for a line that has all of these values: {{"won", true}, {"hold", {{"rest", "c1"}}}}.
    /// An object may have more keys than are asked for.
    const Shown& wait_for(const Shown& values);

    /// Waits for a notice that has this text in it.
    void wait_for_notice(const std::string& part);

    /// The centre of a cell such as "c2", or a spot some cells across and down from it.
    Spot cell(const std::string& name, double across = 0, double down = 0);

    /// The centre of a button, once it is there and enabled.
    Spot button(const std::string& name);

    void move_to(Spot spot) const;
    void press(Spot spot) const;
    void release() const;
    void click(Spot spot) const;

    /// As X names them: "Left", "space", "Return", "ctrl+z".
    void keys(const Words& names) const;
    void type(const std::string& text) const;

    /// Presses on a ball and waits until it is held.
    void grab(const std::string& ball);

    /// Lets go, and waits until nothing is held.
    void let_go();

    /// Makes a move such as "a1-c1" or "a1+d1" by dragging, and waits until it has been made.
    void drag(const std::string& move);

    /// Runs an xdotool command that takes the window first, such as "windowsize".
    void window(const std::string& command, const Words& arguments = {}) const;

    /// Ends the game by a signal, and returns its exit status. SIGTERM asks it to quit.
    int end(int signal);

private:
    const Desk& desk_;
    Process game_;
    std::string window_;
    Shown shown_ = Shown::object();
};

/// The colour of the ball on a cell, or "" if there is none.
std::string colour_at(const Shown& shown, const std::string& cell);

} // namespace chimp::test
