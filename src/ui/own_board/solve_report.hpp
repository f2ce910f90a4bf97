#pragma once

#include "own_board/painting.hpp"

#include "chimp/i18n/translator.hpp"
#include "chimp/sort/solver.hpp"
#include "chimp/ui/widgets.hpp"

namespace chimp::ui {

struct SolveReport {
    sort::Solution answer;
    bool is_shortest = true;
    sort::LikelyMistake suspicion = sort::LikelyMistake::none;
};

/// Solves a valid board, which may take seconds. If the budget is too small to find a shortest
/// answer, it looks for one that leaves an empty tube unused, as there are far fewer to try.
SolveReport solve_and_report(const sort::TubeBoard& board, sort::SearchLimits budget);

struct PainterStatus {
    std::string text;
    Tone tone = Tone::cream;
};

std::string gap_message(const i18n::Translator& tr, int tube);

/// Says what is still to paint or, once the board is valid, what the solver has found so far.
PainterStatus painter_status(const i18n::Translator& tr, const Painting& painting,
                             const std::optional<SolveReport>& report);

} // namespace chimp::ui
