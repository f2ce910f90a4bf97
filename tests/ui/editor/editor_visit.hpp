#pragma once

#include "support/boards.hpp"
#include "ui/menus/visit.hpp"

#include "chimp/files/share.hpp"

namespace chimp::test {

/// Drives the game from the level editor, with these rows pasted in as the board.
class EditorVisit : public Visit {
public:
    explicit EditorVisit(const Words& rows = {}) : Visit(1) {
        start();
        click("editor");
        if (!rows.empty()) {
            send(ui::Pasted{files::share_code(puzzle(rows))});
        }
    }

    ui::EditorFacts facts() {
        wait_for_work();
        return view().editor.value();
    }

    Puzzle drawn() { return puzzle(facts().rows); }

    void stroke(const std::string& from, const std::string& to, bool secondary = false) {
        const ui::Grid grid = facts().grid;
        send(ui::Pointer{ui::Phase::down, grid.centre(cell_of(from)), false, secondary});
        send(ui::Pointer{ui::Phase::move, grid.centre(cell_of(to))});
        send(ui::Pointer{ui::Phase::up, grid.centre(cell_of(to)), false, secondary});
    }

    void pad(const std::vector<ui::PadButton>& buttons) {
        for (const ui::PadButton one : buttons) {
            send(ui::PadPress{one});
        }
    }

    std::filesystem::path saved(const std::string& name) const {
        return folder / "save" / "my-levels" / name;
    }
};

} // namespace chimp::test
