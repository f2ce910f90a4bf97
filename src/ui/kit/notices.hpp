#pragma once

#include "kit/environment.hpp"

#include <deque>

namespace chimp::ui {

/// A queue of toast messages, each shown for as long as it takes to read.
class Notices {
public:
    /// Queues a message that the player must see. It is shown after those that are waiting.
    void add(std::string text);

    /// Queues only the first few of a list that may be long, such as a file's warnings.
    void add_first_few(const std::vector<std::string>& texts);

    /// Shows feedback such as "Copied" at once. The next remark replaces it.
    void remark(std::string text);

    /// Removes the current remark, for when the player has moved on to something else.
    void dismiss_remark();

    void advance(Seconds now);
    void show(View& view, const Environment& env) const;

private:
    struct Notice {
        std::string text;
        bool is_remark = false;
    };

    std::deque<Notice> waiting_;
    Seconds ends_ = never; ///< When the message that is showing will be removed.
};

} // namespace chimp::ui
