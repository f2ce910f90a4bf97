#include "chimp/edit/draft.hpp"

#include <algorithm>

namespace chimp::edit {

void Draft::change(files::Level level) {
    if (level == this->level()) {
        return;
    }
    current_ += undo_step_open_ ? 0 : 1;
    undo_step_open_ = true;
    states_.resize(current_);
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

void Draft::copy_details(const files::Level& other) {
    files::Level changed = level();
    changed.name = other.name.empty() ? changed.name : other.name;
    changed.author = other.author.empty() ? changed.author : other.author;
    changed.tip = other.tip;
    changed.hint = other.hint;
    changed.translations = other.translations;
    changed.pins = other.pins;
    changed.unknown_needs = other.unknown_needs;
    change(std::move(changed));
}

void Draft::change_pins(solve::Pins pins) {
    files::Level changed = level();
    changed.pins = std::move(pins);
    change(std::move(changed));
    begin_undo_step();
}

void Draft::reshape(const Reshaped& reshaped) {
    begin_undo_step();
    change(reshaped.puzzle);
    change_pins({reshaped.map_moves(level().pins.answer), level().pins.needs});
}

void Draft::toggle_need(solve::Idea idea) {
    solve::Pins pins = level().pins;
    if (std::erase(pins.needs, idea) == 0) {
        pins.needs.insert(std::ranges::lower_bound(pins.needs, idea), idea);
    }
    begin_undo_step();
    change_pins(std::move(pins));
}

void Draft::pin_answer(std::vector<Move> answer) {
    begin_undo_step();
    change_pins({std::move(answer), level().pins.needs});
}

void Draft::undo() {
    current_ -= can_undo() ? 1 : 0;
    begin_undo_step();
}

void Draft::redo() {
    current_ += can_redo() ? 1 : 0;
    begin_undo_step();
}

} // namespace chimp::edit
