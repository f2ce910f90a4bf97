#include "measure.hpp"
#include "sections.hpp"

#include <iostream>

#ifdef CHIMP_PROGRAMS

#include "app/virtual_pad.hpp"
#include "application.hpp"
#include "chimp/files/progress.hpp"
#include "process_use.hpp"

#include <thread>

namespace chimp::bench {
namespace {

using test::Words;

constexpr const char* opening_level = "levels/12-lean-on-me.json";
constexpr const char* inertia = "/usr/games/sgt-inertia";
constexpr int launches = 15;

/// A program to launch, and what each launch has cost.
struct Launches {
    std::string name;
    std::function<Words(const test::Scratch& saves)> command;
    std::vector<double> milliseconds;
    std::vector<double> mebibytes;
};

Words first_start(const test::Scratch& saves, const Words& arguments) {
    return test::operator+
        ({test::program("cheery-chimp"), "--save-dir", saves.path().string()}, arguments);
}

/// A program is at rest once it has used less than 2% of a core for a fifth of a second.
void launch_to_rest(Launches& program) {
    constexpr std::chrono::milliseconds interval(200);
    const test::Scratch saves;
    const test::Process process(program.command(saves));
    double before = 0;
    double used = 0;
    do {
        std::this_thread::sleep_for(interval);
        before = std::exchange(used, cpu_milliseconds(process));
    } while (before == 0 || used - before > 0.02 * interval.count());
    const std::optional<double> peak = peak_mebibytes(process);
    if (!peak) {
        throw std::runtime_error(program.name + " did not start.");
    }
    program.milliseconds.push_back(used);
    program.mebibytes.push_back(*peak);
}

std::vector<Launches> programs_to_launch() {
    std::vector<Launches> programs{
        {"title", [](const auto& saves) { return first_start(saves, {}); }},
        {"a level", [](const auto& saves) { return first_start(saves, {opening_level}); }}};
    if (std::filesystem::exists(inertia)) {
        // GTK loads OpenGL if the display has it, though Inertia draws nothing with it.
        programs.push_back({"Inertia", [](const auto& /*saves*/) {
                                return Words{"env", "GDK_GL=disable", "NO_AT_BRIDGE=1", inertia};
                            }});
        programs.push_back({"+ OpenGL", [](const auto& /*saves*/) { return Words{inertia}; }});
    } else {
        std::cout << "For a baseline, install Debian's sgt-puzzles.\n";
    }
    return programs;
}

/// The programs take turns, so that a change in the machine's load falls on all of them.
void print_launches_to_rest() {
    std::vector<Launches> programs = programs_to_launch();
    for (int i = 0; i < launches; ++i) {
        std::ranges::for_each(programs, launch_to_rest);
    }
    print_row({"to rest", "processor ms", "peak MiB"});
    for (const Launches& program : programs) {
        print_row({program.name, fixed(median(program.milliseconds), 0),
                   fixed(median(program.mebibytes), 1)});
    }
}

/// Times the program from launch to its first line, which the trace prints after the first frame.
void print_first_line(const std::string& what, const Words& arguments) {
    std::vector<double> times;
    for (int i = 0; i < launches; ++i) {
        const test::Scratch saves;
        std::optional<test::Process> game;
        times.push_back(wall_seconds([&] {
            if (!game.emplace(first_start(saves, arguments)).read_line(test::patience())) {
                throw std::runtime_error("The game did not start.");
            }
        }));
    }
    print_row({what, fixed(median(times) * 1000, 0)});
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
    if (!game.audio().is_music_audible()) {
        std::cout << "No music was playing: it needs an audio device, and the window's focus.\n";
    }
}

} // namespace

void start_section() {
    if (SDL_getenv("DISPLAY") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
        std::cout << "This needs a display. Try: xvfb-run -s '-screen 0 1600x1000x24' bench/run\n";
        return;
    }
    print_launches_to_rest();
    print_row({"first frame", "wall ms"});
    print_first_line("--version", {"--version"});
    print_first_line("title", {"--trace"});
    print_first_line("a level", {"--trace", opening_level});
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
