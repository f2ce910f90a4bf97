#pragma once

#include "own_board/painting.hpp"

#include "chimp/files/progress.hpp"

namespace chimp::ui {

/// The painting with its undo history. The one on show is always in the save.
class PaintingHistory {
public:
    explicit PaintingHistory(files::Progress& progress)
        : progress_(progress), steps_{saved_painting(progress.settings().painted_tubes,
                                                     progress.settings().painted_labels)} {}

    const Painting& current() const { return steps_[shown_]; }

    /// -1 is an undo, and 1 a redo.
    bool can_step(int by) const { return shown_ + by >= 0 && shown_ + by < std::ssize(steps_); }

    void step(int by) {
        shown_ += by;
        progress_.set(&files::Settings::painted_tubes, saved_text(current()));
        progress_.set(&files::Settings::painted_labels, current().labels);
    }

    /// If it `joins_last`, one undo takes back both changes.
    void push(Painting changed, bool joins_last) {
        shown_ -= joins_last ? 1 : 0;
        steps_.resize(shown_ + 1);
        steps_.push_back(std::move(changed));
        step(1);
    }

private:
    files::Progress& progress_;
    std::vector<Painting> steps_;
    int shown_ = 0;
};

} // namespace chimp::ui
