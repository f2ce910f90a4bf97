#pragma once

#include "chimp/edit/reshape.hpp"
#include "chimp/files/level.hpp"

namespace chimp::edit {

/// A level being drawn, with every earlier state of it.
class Draft {
public:
    explicit Draft(files::Level level) : states_{std::move(level)} {}

    const files::Level& level() const { return states_[now_]; }
    const Puzzle& puzzle() const { return level().puzzle; }

    /// Changes that follow make one step of undo, until the next call.
    void begin_step() { step_open_ = false; }

    void change(files::Level level);

    /// What was claimed of the old board, its par and its seed, goes with it. Its pins stay.
    void change(const Puzzle& puzzle);

    /// Takes the other level's tip, hint and pins, and its name and author if it has them.
    void take_details(const files::Level& other);

    /// Each of these is a step of its own.
    void reshape(const Reshaped& reshaped);
    void toggle_need(solve::Technique technique);
    void pin_answer(std::vector<Move> answer);

    bool can_undo() const { return now_ > 0; }
    bool can_redo() const { return now_ + 1 < states_.size(); }
    void undo();
    void redo();

private:
    void change_pins(solve::Pins pins);

    std::vector<files::Level> states_;
    std::size_t now_ = 0;
    bool step_open_ = false;
};

} // namespace chimp::edit
