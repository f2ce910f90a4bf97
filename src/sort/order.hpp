#pragma once

#include <string_view>

namespace chimp::sort {

/// What a text's headings and comments say about which end of a tube is written first.
struct StatedOrder {
    bool says_top = false;
    bool says_floor = false;
    bool hints_top = false; ///< A line has the words for it, but other words come between them.
    bool hints_floor = false;
    bool says_left_to_right = false; ///< Then "top to bottom" may be about where the tubes stand.

    bool is_in_doubt() const {
        return says_top ? says_floor || says_left_to_right : hints_top && !says_floor;
    }
};

/// The text must have \n between its lines.
StatedOrder stated_order(std::string_view text);

} // namespace chimp::sort
