#pragma once

#include "kit/environment.hpp"

#include <deque>

namespace chimp::ui {

/// Passing messages, each shown for as long as it takes to read.
class Notices {
public:
    /// Something that must be seen: it waits its turn.
    void add(std::string text);

    /// Of a list that may be long, such as a file's warnings.
    void add_first_few(const std::vector<std::string>& texts);

    /// An answer to a key, such as "Copied": it is shown at once, and the next one replaces it.
    void remark(std::string text);

    /// The player has gone on to something else.
    void dismiss_remark();

    void advance(Seconds now);
    void show(View& view, const Environment& env) const;

private:
    struct Notice {
        std::string text;
        bool is_remark = false;
    };

    std::deque<Notice> waiting_;
    Seconds ends_ = never; ///< Of the first, once it has been on show.
};

} // namespace chimp::ui
