#pragma once

#include "tokenizer.hpp"

// A picture of upright tubes, or a sheet with a tube in each column.

namespace chimp::sort {

struct Picture {
    std::vector<Tokens> columns; ///< From the floor up. There are none if the rows do not line up.
    bool is_marked = false;      ///< A floor or the names of the tubes show that they are upright.
    bool has_holes = false;      ///< A blank cell comes before a ball in its row.
    bool is_like_lines = false;  ///< Some rows are short, and all are set to the left.
};

/// A `header`, if there is one, has a cell for each column.
Picture picture_of_rows(std::span<const TokenSpan> rows, TokenSpan header = {});
Picture picture_in(TokenSpan text, TokenSpan header);

/// True if the row's words count 1, 2, 3 and so on, or T1, T2, T3.
bool is_numbering(TokenSpan row);

} // namespace chimp::sort
