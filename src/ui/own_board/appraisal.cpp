#include "own_board/appraisal.hpp"

#include "chimp/files/text.hpp"
#include "chimp/sort/tints.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chimp::ui {
namespace {

Standpoint still_to_paint(const Painting& painting) {
    constexpr std::size_t most_listed = 4;
    const sort::Board board = settled(painting);
    const BallCounts counts = ball_counts(board);
    const sort::Labels names = sort::tint_names();
    std::vector<std::string> wrong;
    for (int tint = 0; tint < sort::max_colours; ++tint) {
        if (counts[tint] != 0 && counts[tint] != board.capacity()) {
            wrong.push_back(fmt::format("{} has {}", names[tint], counts[tint]));
        }
    }
    if (const std::optional<int> tube = tube_with_gap(painting); tube && wrong.empty()) {
        return {gap_in(*tube)};
    }
    if (wrong.empty()) {
        return {std::ranges::max(counts) == 0 ? "Paint the balls, or type their keys from the "
                                                "floor of each tube up. Or paste a board."
                                              : "That is one colour. A board needs at least two."};
    }
    if (wrong.size() > most_listed) {
        wrong.resize(most_listed);
        wrong.emplace_back("and so on");
    }
    return {
        fmt::format("Each colour needs {} balls: {}.", board.capacity(), fmt::join(wrong, ", "))};
}

std::string how_it_sorts(const Appraisal& appraisal) {
    if (appraisal.answer.pours.empty()) {
        return "It is sorted already.";
    }
    const std::string pours = files::counted(appraisal.answer.pours.size(), "pour");
    return appraisal.is_shortest
               ? fmt::format("It can be sorted in {}, and no fewer.", pours)
               : fmt::format("It can be sorted in {}. There may be a shorter way.", pours);
}

std::string what_to_check(sort::Suspicion suspicion) {
    switch (suspicion) {
    case sort::Suspicion::no_empty_place:
        return "It cannot be sorted, as it has no empty place. Add the empty tubes.";
    case sort::Suspicion::upside_down:
        return "It cannot be sorted, but it would if read from the top. Should the tubes be turned "
               "over?";
    default:
        return "It cannot be sorted from here. Check each ball, or take back some pours, or add a "
               "tube.";
    }
}

} // namespace

Appraisal appraise(const sort::Board& board, sort::Budget budget) {
    Appraisal appraisal{sort::solve(board, budget)};
    if (appraisal.answer.verdict == sort::Verdict::unsortable) {
        appraisal.suspicion = suspicion_of(board, budget);
    }
    const std::optional<Painting> fewer =
        with_tube_count(painting_of(board), board.tube_count() - 1);
    if (appraisal.answer.verdict != sort::Verdict::unknown || !fewer) {
        return appraisal;
    }
    int unused = board.tube_count() - 1;
    while (!board[unused].empty()) {
        --unused;
    }
    sort::Answer tighter = appraise(settled(*fewer), budget).answer;
    for (sort::Pour& pour : tighter.pours) {
        pour.from += pour.from >= unused ? 1 : 0;
        pour.to += pour.to >= unused ? 1 : 0;
    }
    return par(tighter) ? Appraisal{tighter, false} : appraisal;
}

std::string gap_in(int tube) {
    return fmt::format("Tube {} still has a gap under a ball.", tube + 1);
}

Standpoint standpoint_on(const Painting& painting, const std::optional<Appraisal>& appraisal) {
    if (!is_whole(painting)) {
        return still_to_paint(painting);
    }
    if (!appraisal) {
        return {"It adds up. Looking for the shortest answer…", Tone::dim};
    }
    switch (appraisal->answer.verdict) {
    case sort::Verdict::sortable:
        return {how_it_sorts(*appraisal), Tone::good};
    case sort::Verdict::unsortable:
        return {what_to_check(appraisal->suspicion), Tone::bad};
    default:
        return {
            "It has too many ways to go, and no answer was found. Make a few pours, and try again.",
            Tone::bad};
    }
}

} // namespace chimp::ui
