#include "sitting.hpp"

#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "chimp/play/progress.hpp"

namespace chimp::test {

using screens::Phase;

Sitting::Sitting(const Words& rows, const files::Settings& settings) : Visit(1) {
    put_file(file(), files::level_text({puzzle(rows), "On trial"}));
    play::Progress(folder / "save").set_settings(settings);
    reopen();
}

void Sitting::reopen() {
    start(files::to_text(file()));
    wait_for_work();
}

void Sitting::pointer(Phase phase, screens::Point point, bool touch) {
    send(screens::Pointer{phase, point, touch});
}

void Sitting::tap(screens::Point point, bool touch) {
    pointer(Phase::down, point, touch);
    pointer(Phase::up, point, touch);
}

void Sitting::drag(const std::string& move, bool touch) {
    const screens::Point to = board().grid.centre(move_of(move).to);
    pointer(Phase::down, board().grid.centre(move_of(move).from), touch);
    pointer(Phase::move, to, touch);
    idle(1);
    pointer(Phase::up, to, touch);
    idle(0.3);
    wait_for_work();
}

void Sitting::idle(screens::Seconds seconds) {
    constexpr screens::Seconds frame = 0.05;
    for (; seconds > 0; seconds -= frame) {
        wait(frame);
    }
}

std::vector<screens::Cue> Sitting::cues() {
    std::vector<screens::Cue> all;
    for (const screens::Effect& effect : game().take_effects()) {
        if (const auto* sound = std::get_if<screens::Sound>(&effect)) {
            all.push_back(sound->cue);
        }
    }
    return all;
}

bool Sitting::heard(screens::Cue cue) {
    const std::vector<screens::Cue> all = cues();
    return std::ranges::find(all, cue) != all.end();
}

} // namespace chimp::test
