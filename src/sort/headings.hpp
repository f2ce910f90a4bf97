#pragma once

#include "tokenizer.hpp"

// What a text says about its tubes, above them or in comments.

namespace chimp::sort {

/// Which end of a tube a text says it is written from.
struct StatedOrder {
    bool top_first = false;
    bool floor_first = false;
};

/// The text is UTF-8, and its lines end in \n.
StatedOrder order_stated_in(std::string_view text);

/// A text, less the lines at its top that have been found to be no tubes.
struct Headed {
    TokenSpan body;
    StatedOrder order;
    TokenSpan numbering;     ///< A row such as 1 2 3 4, which may head the columns of a picture.
    std::vector<int> counts; ///< As in a first line of "6 4".
};

/// With one more line passed over, if that is a line of counts, a title or a header row.
std::optional<Headed> past_heading(Headed text);

} // namespace chimp::sort
