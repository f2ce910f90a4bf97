#pragma once

#include "chimp/edit/pack_document.hpp"

#include <deque>

namespace chimp::ui {

/// Holds the pack editor's button presses while the pack is being read or written. They then run in
/// order, so that no quick press is lost and each sees the result of the one before.
class PressQueue {
public:
    using Callback = std::function<void()>;

    explicit PressQueue(edit::PackDocument& document) : document_(document) {}

    void add(Callback press) { waiting_.push_back(std::move(press)); }
    bool empty() const { return waiting_.empty(); }

    /// A change or a reload goes to the front, because the waiting presses must see its result.
    void add_change(const edit::PackChange& change, const Callback& then = {});
    void add_reload() {
        waiting_.emplace_front([this] { document_.begin_reading(); });
    }

    /// Sets what to call if the document's current operation succeeds.
    void on_success(Callback then) { on_success_ = std::move(then); }

    /// Calls the success callback, or drops the waiting presses if the operation failed.
    void finish_operation();

    /// Runs the presses in order, until the document is busy or `is_blocked` returns true.
    void run(const std::function<bool()>& is_blocked);

private:
    edit::PackDocument& document_;
    std::deque<Callback> waiting_;
    Callback on_success_;
};

} // namespace chimp::ui
