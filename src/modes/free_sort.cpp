// Ball Sort at a size of the player's choosing, or on a board that they have pasted or painted.

#include "chimp/modes/ball_sort.hpp"
#include "chimp/sort/tints.hpp"
#include "mode_makers.hpp"

#include <fmt/format.h>

#include <set>

namespace chimp::modes {
namespace {

constexpr const char* free_sort_name = "sort-free";

Round free_round(const std::string& title, const sort::Board& board) {
    return with_board({.bookmark = {.mode = free_sort_name, .name = title},
                       .onward = deal::is_dealable(size_of(board)) ? "Another" : ""},
                      board);
}

Round labelled_round(const std::string& title, const sort::Board& board,
                     const sort::Labels& labels) {
    Round round = free_round(title, board);
    if (std::ssize(labels) == size_of(board).colours) {
        round.board = sort::in_named_tints(board, labels);
        round.bookmark.colours = labels;
    }
    return round;
}

std::optional<Destination> next_free_sort(const Profile& profile, const files::Bookmark& won) {
    return free_sort_round(profile, size_of(sort::parse_board(won.board).value()));
}

Resumption resume_free_sort(const Profile& profile, const files::Bookmark& bookmark) {
    const std::optional<sort::Board> board = sort::parse_board(bookmark.board);
    if (!board || is_finished(profile, bookmark)) {
        return {"Ball Sort", {SortMenu{}}};
    }
    return {"Ball Sort", {SortMenu{}, labelled_round(bookmark.name, *board, bookmark.colours)}};
}

} // namespace

Destination free_sort_round(const Profile& profile, sort::Size size) {
    const std::string title = fmt::format("Ball Sort, {} colours", size.colours);
    const deal::SortOrder order{profile.fresh_seed(), size};
    const auto deal_it = [title, order](const std::atomic<bool>& cancelled) {
        const auto dealt = deal::deal_sort(order, &cancelled);
        return dealt ? std::optional(free_round(title, dealt->board)) : std::nullopt;
    };
    return PendingRound{title, deal_it};
}

Round pasted_sort_round(const sort::Board& board, const sort::Labels& labels) {
    return labelled_round("Ball Sort, pasted", board, labels);
}

Round painted_sort_round(const sort::Board& board) {
    // A save knows the colours as A, B, C and so on, with none left out.
    std::set<int> tints;
    for (sort::Tube tube : board) {
        for (; !tube.empty(); tube.pop(1)) {
            tints.insert(tube.top());
        }
    }
    std::vector<int> colours(sort::max_colours);
    sort::Labels labels;
    for (const int tint : tints) {
        colours[tint] = static_cast<int>(labels.size());
        labels.push_back(sort::tint_names()[tint]);
    }
    return labelled_round("Ball Sort, my board", sort::in_tints(board, colours), labels);
}

Mode free_sort_mode() {
    return {.name = free_sort_name, .next = next_free_sort, .resume = resume_free_sort};
}

} // namespace chimp::modes
