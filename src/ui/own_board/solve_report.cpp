#include "own_board/solve_report.hpp"

#include "kit/labels.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

PainterStatus unfinished_status(const i18n::Translator& tr, const Painting& painting) {
    constexpr std::size_t most_listed = 4;
    const BallCounts counts = ball_counts(settled_board(painting));
    std::vector<std::string> wrong;
    for (int tint = 0; tint < sort::max_colours; ++tint) {
        if (counts[tint] != 0 && counts[tint] != painting.capacity()) {
            wrong.push_back(tr.in_context("a colour and its number of balls", "{} ({})",
                                          tr(label(Tint{tint})), counts[tint]));
        }
    }
    if (const std::optional<int> tube = tube_with_gap(painting); tube && wrong.empty()) {
        return {gap_message(tr, *tube)};
    }
    if (wrong.empty()) {
        return {std::ranges::max(counts) == 0
                    ? tr("Paint the balls, or type their keys from the floor of each tube up. Or "
                         "paste a board.")
                    : tr("That is one colour. A board needs at least two.")};
    }
    if (wrong.size() > most_listed) {
        wrong.resize(most_listed);
        wrong.push_back(tr.in_context("the end of a list", "and so on"));
    }
    return {tr.plural("Each colour needs {} ball. So far: {}.",
                      "Each colour needs {} balls. So far: {}.", painting.capacity(),
                      tr.list(wrong))};
}

std::string sortable_message(const i18n::Translator& tr, const SolveReport& report) {
    const std::size_t pours = report.answer.pours.size();
    if (pours == 0) {
        return tr("It is sorted already.");
    }
    return report.is_shortest
               ? tr.plural("It can be sorted in {} pour, and no fewer.",
                           "It can be sorted in {} pours, and no fewer.", pours)
               : tr.plural("It can be sorted in {} pour. There may be a shorter way.",
                           "It can be sorted in {} pours. There may be a shorter way.", pours);
}

std::string unsortable_message(const i18n::Translator& tr, sort::LikelyMistake suspicion) {
    switch (suspicion) {
    case sort::LikelyMistake::no_empty_place:
        return tr("It cannot be sorted, as it has no empty place. Add the empty tubes.");
    case sort::LikelyMistake::upside_down:
        return tr("It cannot be sorted, but it would if read from the top. Should the tubes be "
                  "turned over?");
    default:
        return tr("It cannot be sorted from here. Check each ball, or take back some pours, or "
                  "add a tube.");
    }
}

} // namespace

SolveReport solve_and_report(const sort::TubeBoard& board, sort::SearchLimits budget) {
    SolveReport report{sort::solve(board, budget)};
    if (report.answer.verdict == sort::Sortability::unsortable) {
        report.suspicion = likely_mistake(board, budget);
    }
    const std::optional<Painting> fewer =
        with_tube_count(painting_of(board), board.tube_count() - 1);
    if (report.answer.verdict != sort::Sortability::unknown || !fewer) {
        return report;
    }
    int unused = board.tube_count() - 1;
    while (!board[unused].empty()) {
        --unused;
    }
    sort::Solution with_fewer_tubes = solve_and_report(settled_board(*fewer), budget).answer;
    for (sort::Pour& pour : with_fewer_tubes.pours) {
        pour.from += pour.from >= unused ? 1 : 0;
        pour.to += pour.to >= unused ? 1 : 0;
    }
    return par(with_fewer_tubes) ? SolveReport{with_fewer_tubes, false} : report;
}

std::string gap_message(const i18n::Translator& tr, int tube) {
    return tr("Tube {} still has a gap under a ball.", tube + 1);
}

PainterStatus painter_status(const i18n::Translator& tr, const Painting& painting,
                             const std::optional<SolveReport>& report) {
    if (!is_valid_board(painting)) {
        return unfinished_status(tr, painting);
    }
    if (!report) {
        return {tr("It adds up. Looking for the shortest answer…"), Tone::dim};
    }
    switch (report->answer.verdict) {
    case sort::Sortability::sortable:
        return {sortable_message(tr, *report), Tone::good};
    case sort::Sortability::unsortable:
        return {unsortable_message(tr, report->suspicion), Tone::bad};
    default:
        return {tr("It has too many ways to go, and no answer was found. Make a few pours, and "
                   "try again."),
                Tone::bad};
    }
}

} // namespace chimp::ui
