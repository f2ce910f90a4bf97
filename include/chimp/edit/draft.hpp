#pragma once

#include "chimp/edit/reshape.hpp"
#include "chimp/files/level.hpp"

namespace chimp::edit {

/// A level that is being edited, with its history for undo and redo.
class Draft {
public:
    explicit Draft(files::Level level) : states_{std::move(level)} {}

    const files::Level& level() const { return states_[current_]; }
    const Puzzle& puzzle() const { return level().puzzle; }

    /// All changes from now until the next call are undone together.
    void begin_undo_step() { undo_step_open_ = false; }

    void change(files::Level level);

    /// Replaces the board, and drops the par and seed that described the old one. The pins stay.
    void change(const Puzzle& puzzle);

    /// Copies the other level's tip, hint and pins, and its name and author if it has them.
    void copy_details(const files::Level& other);

    /// Reshaping the board or changing a pin is always an undo step by itself.
    void reshape(const Reshaped& reshaped);
    void toggle_need(solve::Idea idea);
    void pin_answer(std::vector<Move> answer);

    bool can_undo() const { return current_ > 0; }
    bool can_redo() const { return current_ + 1 < states_.size(); }
    void undo();
    void redo();

private:
    void change_pins(solve::Pins pins);

    std::vector<files::Level> states_;
    std::size_t current_ = 0;
    bool undo_step_open_ = false;
};

} // namespace chimp::edit
