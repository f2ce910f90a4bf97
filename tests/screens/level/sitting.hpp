#pragma once

#include "../menus/visit.hpp"
#include "support/boards.hpp"

namespace chimp::test {

/// A visit that opens one level from a file, with ways to play it as a hand would.
class Sitting : public Visit {
public:
    explicit Sitting(const Words& rows, const files::Settings& settings = {});

    std::filesystem::path file() const { return folder / "level.json"; }
    void reopen();

    screens::PlayFacts facts() { return view().play.value(); }
    screens::BoardFacts board() { return view().board.value(); }
    screens::Point at(const std::string& cell) { return board().grid.centre(cell_of(cell)); }

    void pointer(screens::Phase phase, screens::Point point, bool touch = false);
    void tap(screens::Point point, bool touch = false);

    /// Drags to the centre of the move's last cell, stays there a moment and lets go.
    void drag(const std::string& move, bool touch = false);

    /// Lets time pass, frame by frame.
    void idle(screens::Seconds seconds);

    /// The sounds since the last call.
    std::vector<screens::Cue> cues();
    bool heard(screens::Cue cue);
};

} // namespace chimp::test
