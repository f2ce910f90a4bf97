#pragma once

#include "file_watch.hpp"
#include "playing/play_screen.hpp"

#include "chimp/files/level.hpp"

namespace chimp::screens {

/// Plays a level of the colour game. If the stage's place has a path, it follows that file: a saved
/// change is loaded, and errors are shown over the last good board.
class LevelScreen final : public PlayScreen {
public:
    /// The place's board is filled in from the puzzle.
    LevelScreen(Context& context, const Puzzle& puzzle, Stage stage);

    void lay_out(Page& page) override;
    void advance() override;

private:
    void reload();
    void add_errors(Page& page) const;

    FileWatch watch_;
    std::vector<std::string> errors_;
};

} // namespace chimp::screens
