#pragma once

#include "own_board/solve_report.hpp"

#include "chimp/files/progress.hpp"
#include "chimp/session/job.hpp"

namespace chimp::ui {

/// The painting with its undo history. Each change is saved, and is solved in the background.
class PaintingModel {
public:
    PaintingModel(files::Progress& progress, const session::Wake& wake)
        : progress_(progress), history_{saved_painting(progress.settings().painted_tubes,
                                                       progress.settings().painted_labels)},
          job_(wake) {
        restart_solver();
    }

    const Painting& current() const { return history_[index_]; }
    const std::optional<SolveReport>& report() const { return report_; }
    bool is_solving() const { return job_.busy(); }

    void collect_report() {
        if (std::optional<SolveReport> found = job_.take()) {
            report_ = std::move(found);
        }
    }

    /// A step of -1 is an undo, and a step of 1 is a redo.
    bool can_step(int by) const { return index_ + by >= 0 && index_ + by < std::ssize(history_); }

    void step(int by) {
        if (can_step(by)) {
            index_ += by;
            progress_.set(&files::Settings::painted_tubes, saved_text(current()));
            progress_.set(&files::Settings::painted_labels, current().labels);
            restart_solver();
        }
    }

    /// Records a change. If `joins_last` is set, one undo takes back this and the previous change.
    void push(Painting changed, bool joins_last) {
        index_ -= joins_last ? 1 : 0;
        history_.resize(index_ + 1);
        history_.push_back(std::move(changed));
        step(1);
    }

private:
    void restart_solver() {
        report_.reset();
        job_.cancel();
        if (is_valid_board(current())) {
            job_.start([start = settled_board(current())](const std::atomic<bool>& cancelled) {
                return solve_and_report(start, {.cancel = &cancelled});
            });
        }
    }

    files::Progress& progress_;
    std::vector<Painting> history_;
    int index_ = 0;
    std::optional<SolveReport> report_;
    session::Job<SolveReport> job_;
};

} // namespace chimp::ui
