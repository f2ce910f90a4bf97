#include "chimp/edit/draft.hpp"

namespace chimp::edit {

void Draft::change(files::Level level) {
    if (level == this->level()) {
        return;
    }
    now_ += step_open_ ? 0 : 1;
    step_open_ = true;
    states_.resize(now_);
    states_.push_back(std::move(level));
}

void Draft::change(const Puzzle& puzzle) {
    if (puzzle == this->puzzle()) {
        return;
    }
    files::Level changed = level();
    changed.puzzle = puzzle;
    changed.par.reset();
    changed.dealt.reset();
    change(std::move(changed));
}

void Draft::undo() {
    now_ -= can_undo() ? 1 : 0;
    begin_step();
}

void Draft::redo() {
    now_ += can_redo() ? 1 : 0;
    begin_step();
}

} // namespace chimp::edit
