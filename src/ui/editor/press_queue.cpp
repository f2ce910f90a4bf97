#include "editor/press_queue.hpp"

#include <utility>

namespace chimp::ui {

void PressQueue::add_change(const edit::PackChange& change, const Callback& then) {
    waiting_.emplace_front([this, change, then] {
        document_.begin(change);
        on_success_ = then;
    });
}

void PressQueue::finish_operation() {
    const Callback then = std::exchange(on_success_, {});
    if (document_.last_error()) {
        // The player made the waiting presses in the belief that this operation would work.
        waiting_.clear();
    } else if (then) {
        then();
    }
}

void PressQueue::run(const std::function<bool()>& is_blocked) {
    while (!waiting_.empty() && !document_.is_busy() && !is_blocked()) {
        const Callback press = std::move(waiting_.front());
        waiting_.pop_front();
        press();
    }
}

} // namespace chimp::ui
