#pragma once

#include "chimp/edit/pack_document.hpp"

#include <deque>

namespace chimp::ui {

/// Holds the pack editor's button presses while the pack is being read or written. No quick press
/// is lost, and each acts on the pack as the one before it left it.
class PressQueue {
public:
    using Callback = std::function<void()>;

    explicit PressQueue(edit::PackDocument& document) : document_(document) {}

    void add(Callback press) { waiting_.push_back(std::move(press)); }
    bool empty() const { return waiting_.empty(); }

    /// The press is dropped if the pack's last level is deleted while it waits.
    void add_needing_level(const Callback& press);

    /// These two go to the front of the queue, as the presses that wait must see their result.
    void add_change(const edit::PackChange& change, const Callback& then = {});
    void add_reload();

    /// Sets what to call if the document's current operation succeeds.
    void on_success(Callback then) { on_success_ = std::move(then); }

    /// Call this when the document's operation has ended.
    void finish_operation();

    /// Runs the presses in order, until the document is busy or `is_blocked` returns true.
    void run(const std::function<bool()>& is_blocked);

private:
    edit::PackDocument& document_;
    std::deque<Callback> waiting_;
    Callback on_success_;
};

} // namespace chimp::ui
