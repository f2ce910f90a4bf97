#pragma once

#include "support/boards.hpp"
#include "ui/menus/visit.hpp"

namespace chimp::test {

/// This level is won by a1+d1 and d1-d3. Pushing the other way is a dead end.
inline Words trap_level() {
    return {"y . . b", ". . . .", ". . . (g)"};
}

/// A visit that opens one level from a file, with ways to play it as a hand would.
class Sitting : public Visit {
public:
    /// By default Fewest is always shown.
    explicit Sitting(const Words& rows,
                     const files::Settings& settings = {.fewest_once_solved = false});

    std::filesystem::path file() const { return folder / "level.json"; }
    void reopen();

    ui::PlayFacts facts() { return view().play.value(); }
    ui::BoardFacts board() { return view().board.value(); }
    ui::Point at(const std::string& cell) { return board().grid.centre(cell_of(cell)); }

    /// Drags to the centre of the move's last cell, stays there a moment and lets go.
    void drag(const std::string& move, bool touch = false);

    /// Lets time pass, frame by frame.
    void idle(ui::Seconds seconds);

    /// Returns true if this sound has been played, and empties the list of cues().
    bool heard(ui::Cue cue);
};

} // namespace chimp::test
