#include "measure.hpp"
#include "sections.hpp"

#include <iostream>

#ifdef CHIMP_PROGRAMS

#include "app/audio_probe.hpp"
#include "app/virtual_pad.hpp"
#include "application.hpp"
#include "chimp/files/progress.hpp"
#include "e2e/harness/process.hpp"
#include "support/scratch.hpp"

#include <sstream>

namespace chimp::bench {
namespace {

using test::Words;

constexpr const char* opening_level = "levels/12-lean-on-me.json";

std::string read_proc_file(const test::Process& process, const std::string& name) {
    return test::file_bytes("/proc/" + std::to_string(process.id()) + "/" + name);
}

/// Returns the CPU time of a process's main thread, which does not depend on the machine's load.
double cpu_milliseconds(const test::Process& process) {
    double nanoseconds = 0;
    std::istringstream(read_proc_file(process, "schedstat")) >> nanoseconds;
    return nanoseconds / 1e6;
}

/// Returns the peak resident memory of a running process.
double peak_mebibytes(const test::Process& process) {
    const std::string status = read_proc_file(process, "status");
    const std::string key = "VmHWM:";
    const std::size_t found = status.find(key);
    return found == std::string::npos ? 0 : std::stod(status.substr(found + key.size())) / 1024;
}

/// Times the program from launch to its first line, which the trace prints after the first frame.
void print_launch(const std::string& what, const Words& arguments) {
    constexpr int launches = 15;
    std::vector<double> times;
    std::vector<double> running;
    double memory = 0;
    for (int i = 0; i < launches; ++i) {
        const test::Scratch saves;
        Words command{test::program("cheery-chimp"), "--save-dir", saves.path().string()};
        command.insert(command.end(), arguments.begin(), arguments.end());
        std::optional<test::Process> game;
        times.push_back(wall_seconds([&] {
            if (!game.emplace(command).read_line(test::patience())) {
                throw std::runtime_error("The game did not start.");
            }
        }));
        running.push_back(cpu_milliseconds(*game));
        memory = std::max(memory, peak_mebibytes(*game));
    }
    print_row({what, fixed(median(times) * 1000, 0), fixed(median(running), 0),
               memory > 0 ? fixed(memory, 1) : ""});
}

void run_for(app::Application& game, double seconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (std::chrono::steady_clock::now() < end && game.run_once()) {
    }
}

/// The chimp fidgets once in 14 seconds, so each measurement holds one fidget.
void print_idle_cpu(const std::string& what, app::Application& game) {
    run_for(game, 2);
    double cpu = 0;
    const double wall = wall_seconds([&] { cpu = cpu_seconds([&] { run_for(game, 14); }); });
    print_row({what, fixed(100 * cpu / wall, 2)});
}

/// The game runs in this process, because a virtual gamepad cannot be attached from outside.
void print_idle_cpu_without_music() {
    const test::Scratch saves;
    files::Progress(saves.path()).set_settings({.music_volume = 0});
    app::Application game({.open = opening_level, .save_folder = saves.path().string()}, std::cout);
    print_idle_cpu("no music", game);

    SDL_Event nudge{.type = SDL_MOUSEMOTION};
    SDL_PushEvent(&nudge);
    print_idle_cpu("+ audio open", game);

    const test::VirtualPad pad;
    print_idle_cpu("+ gamepad", game);
}

void print_idle_cpu_with_music() {
    const test::Scratch saves;
    app::Application game({.open = opening_level, .save_folder = saves.path().string()}, std::cout);
    print_idle_cpu("with music", game);
    if (!test::is_music_audible()) {
        std::cout << "No music was playing: it needs an audio device, and the window's focus.\n";
    }
}

} // namespace

void start_section() {
    if (SDL_getenv("DISPLAY") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
        std::cout << "This needs a display. Try: xvfb-run -s '-screen 0 1600x1000x24' bench/run\n";
        return;
    }
    print_row({"launch", "wall ms", "processor ms", "peak MiB"});
    print_launch("--version", {"--version"});
    print_launch("title", {"--trace"});
    print_launch("a level", {"--trace", opening_level});
    print_row({"still board", "% of a core"});
    print_idle_cpu_without_music();
    print_idle_cpu_with_music();
}

} // namespace chimp::bench

#else

void chimp::bench::start_section() {
    std::cout << "This is measured only on Linux, with the game built.\n";
}

#endif
