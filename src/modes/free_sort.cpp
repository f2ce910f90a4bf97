// Ball Sort at a size of the player's choosing, or on a board that they have pasted or painted.

#include "chimp/modes/ball_sort.hpp"
#include "chimp/sort/tints.hpp"
#include "mode_makers.hpp"

#include <fmt/format.h>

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
    const sort::Reading lettered = sort::read_board(name(board));
    const sort::Labels names = sort::tint_names();
    sort::Labels labels;
    for (const std::string& letter : lettered.labels) {
        labels.push_back(names.at(static_cast<std::size_t>(letter.front() - 'A')));
    }
    return labelled_round("Ball Sort, my board", lettered.board.value(), labels);
}

std::optional<sort::Size> free_sort_size(const Profile& profile) {
    const std::optional<files::Bookmark>& bookmark = profile.progress.bookmark();
    if (!bookmark || bookmark->mode != free_sort_name) {
        return std::nullopt;
    }
    const std::optional<sort::Board> board = sort::parse_board(bookmark->board);
    return board ? std::optional(size_of(*board)) : std::nullopt;
}

Mode free_sort_mode() {
    return {.name = free_sort_name, .next = next_free_sort, .resume = resume_free_sort};
}

} // namespace chimp::modes
