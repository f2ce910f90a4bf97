#include "sitting.hpp"

#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/progress.hpp"

namespace chimp::test {

using ui::Phase;

Sitting::Sitting(const Words& rows, const files::Settings& settings) : Visit(1) {
    put_file(file(), files::level_text({puzzle(rows), "On trial"}));
    files::Progress(folder / "save").set_settings(settings);
    reopen();
}

void Sitting::reopen() {
    start(files::to_text(file()));
    wait_for_work();
}

void Sitting::drag(const std::string& move, bool touch) {
    const ui::Point to = board().grid.centre(move_of(move).to);
    pointer(Phase::down, board().grid.centre(move_of(move).from), touch);
    pointer(Phase::move, to, touch);
    idle(1);
    pointer(Phase::up, to, touch);
    idle(0.3);
    wait_for_work();
}

void Sitting::idle(ui::Seconds seconds) {
    constexpr ui::Seconds frame = 0.05;
    for (; seconds > 0; seconds -= frame) {
        wait(frame);
    }
}

bool Sitting::heard(ui::Cue cue) {
    const std::vector<ui::Cue> all = cues();
    return std::ranges::find(all, cue) != all.end();
}

} // namespace chimp::test
