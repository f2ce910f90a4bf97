#pragma once

#include "own_board/painting.hpp"

#include "chimp/i18n/translator.hpp"
#include "chimp/sort/solver.hpp"
#include "chimp/ui/widgets.hpp"

// What the solver makes of a painted board, and how the player is told.

namespace chimp::ui {

struct Appraisal {
    sort::Answer answer;
    bool is_shortest = true;
    sort::Suspicion suspicion = sort::Suspicion::none;
};

/// The board must add up. It may take seconds. Where the budget is too small to find a shortest
/// answer, it looks for one that leaves an empty tube unused, as there are far fewer to try.
Appraisal appraise(const sort::Board& board, sort::Budget budget);

struct Standpoint {
    std::string text;
    Tone tone = Tone::cream;
};

std::string gap_in(const i18n::Translator& tr, int tube);

/// What is still to paint or, once the board adds up, what has been found so far.
Standpoint standpoint_on(const i18n::Translator& tr, const Painting& painting,
                         const std::optional<Appraisal>& appraisal);

} // namespace chimp::ui
