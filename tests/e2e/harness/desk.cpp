#include "e2e/harness/desk.hpp"

#include <nlohmann/json.hpp>

#include <csignal>
#include <cstdlib>
#include <iostream>

namespace chimp::test {
namespace {

Words server_command(const std::string& screen) {
    if (run_to_end({"sh", "-c", "command -v Xvfb && command -v xdotool"}).status != 0) {
        std::cout << "SKIPPED: there is no X server to test on. Install Xvfb and xdotool.\n";
        constexpr int skipped = 77;
        std::exit(skipped);
    }
    // It picks a free display, and prints the number once it is ready.
    return {"Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"};
}

} // namespace

Desk::Desk(const std::string& screen) : server_(server_command(screen)) {
    const std::optional<std::string> number = server_.read_line(patience());
    if (!number) {
        throw std::runtime_error("Xvfb did not start");
    }
    display_ = ":" + *number;
}

Desk::~Desk() {
    // Killed outright, it would leave its socket behind.
    server_.send(SIGTERM);
    server_.wait();
}

Words Desk::environment() const {
    return {"env",
            "DISPLAY=" + display_,
            "HOME=" + home_.path().string(),
            "XDG_DATA_HOME=" + path("data").string(),
            "SDL_VIDEODRIVER=x11",
            "SDL_AUDIODRIVER=dummy"};
}

std::string Desk::xdotool(const Words& arguments) const {
    const Finished finished = run_to_end(environment() + Words{"xdotool"} + arguments);
    if (finished.status != 0) {
        throw std::runtime_error("xdotool " + arguments.front() + " failed: " + finished.output);
    }
    return finished.output;
}

std::string Desk::level(const Words& rows, const std::string& name) const {
    put_file(path(name), nlohmann::json{{"format", 1}, {"board", rows}}.dump(2));
    return path(name).string();
}

} // namespace chimp::test
