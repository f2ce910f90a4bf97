#include "e2e/harness/desk.hpp"

#include <sys/inotify.h>
#include <unistd.h>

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

/// Reports each file that is renamed into a folder, which is how a save arrives.
class Arrivals {
public:
    explicit Arrivals(const std::filesystem::path& folder) : watch_(inotify_init1(IN_CLOEXEC)) {
        inotify_add_watch(watch_, folder.c_str(), IN_MOVED_TO);
    }
    ~Arrivals() { close(watch_); }
    Arrivals(const Arrivals&) = delete;
    Arrivals& operator=(const Arrivals&) = delete;

    void wait(Deadline deadline) const { read_some(watch_, deadline); }

private:
    int watch_;
};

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
            "LANG=C.UTF-8",
            "LANGUAGE=",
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

void Desk::wait_for_save(const std::function<bool(const nlohmann::json&)>& test) const {
    const Arrivals arrivals(save_folder());
    for (const Deadline deadline = patience();; arrivals.wait(deadline)) {
        const std::string text = file_bytes(save_folder() / "save.json");
        if (!text.empty() && test(nlohmann::json::parse(text))) {
            return;
        }
    }
}

} // namespace chimp::test
