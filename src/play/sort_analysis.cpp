#include "chimp/play/sort_analysis.hpp"

#include "chimp/sort/text.hpp"

namespace chimp::play {

void SortAnalysis::pursue(std::span<const sort::Board> wanted) {
    if (std::optional<sort::Answer> found = job_.take()) {
        finding(pursued_) = {std::move(*found), true};
    }
    const auto open = std::ranges::find_if(
        wanted, [this](const sort::Board& board) { return !finding(board).is_final; });
    if (open == wanted.end()) {
        job_.cancel();
    } else if (!job_.busy() || pursued_ != *open) {
        pursued_ = *open;
        job_.start([board = pursued_](const std::atomic<bool>& cancelled) {
            return sort::solve(board, {.cancel = &cancelled});
        });
    }
}

SortAnalysis::Finding& SortAnalysis::finding(const sort::Board& board) const {
    constexpr std::size_t nodes_on_the_spot = 8000;
    const auto [entry, is_new] = findings_.try_emplace(name(board));
    Finding& found = entry->second;
    if (is_new) {
        found.answer = sort::solve(board, {nodes_on_the_spot});
        found.is_final = found.answer.verdict != sort::Verdict::unknown;
    }
    return found;
}

} // namespace chimp::play
