// Free play is Ball Sort at a size that the player chooses, or on a board that they paste or paint.

#include "chimp/modes/ball_sort.hpp"
#include "chimp/modes/colour_words.hpp"
#include "chimp/sort/tints.hpp"
#include "mode_makers.hpp"

#include <set>

namespace chimp::modes {
namespace {

constexpr const char* free_sort_name = "sort-free";

std::string dealt_title(const i18n::Translator& tr, int colours) {
    return tr.plural("Ball Sort, {} colour", "Ball Sort, {} colours", colours);
}

std::string free_sort_title(const i18n::Translator& tr, const files::Bookmark& bookmark) {
    if (!bookmark.origin.empty()) {
        return bookmark.origin == files::painted_origin ? tr("Ball Sort, my board")
                                                        : tr("Ball Sort, pasted");
    }
    const std::optional<sort::TubeBoard> board = sort::parse_board(bookmark.board);
    return board ? dealt_title(tr, size_of(*board).colours) : tr("Ball Sort");
}

Round free_round(files::Bookmark bookmark, const sort::TubeBoard& board,
                 const sort::Labels& labels) {
    bookmark.mode = free_sort_name;
    Round round = with_board({bookmark}, board);
    if (deal::is_dealable(size_of(board))) {
        round.text.next_button = i18n::message_in("board", "Another");
    }
    if (std::ssize(labels) == size_of(board).colours) {
        round.board = sort::in_named_tints(board, in_english(labels));
        round.bookmark.colours = labels;
    }
    return round;
}

std::optional<Destination> next_free_sort(const Profile& profile, const files::Bookmark& won) {
    return free_sort_round(profile, size_of(sort::parse_board(won.board).value()));
}

ContinueTarget resume_free_sort(const Profile& profile, const files::Bookmark& bookmark) {
    const std::optional<sort::TubeBoard> board = sort::parse_board(bookmark.board);
    if (!board) {
        return {profile.tr("Ball Sort"), {SortMenu{}}};
    }
    return {title_of(profile.tr, bookmark),
            {SortMenu{}, free_round(bookmark, *board, bookmark.colours)}};
}

} // namespace

Destination free_sort_round(const Profile& profile, sort::BoardSize size) {
    const deal::SortRequest order{profile.fresh_seed(), size};
    const auto deal_it = [order](const std::atomic<bool>& cancelled) {
        const auto dealt = deal::deal_sort(order, &cancelled);
        return dealt ? std::optional(free_round({}, dealt->board, {})) : std::nullopt;
    };
    return PendingRound{dealt_title(profile.tr, size.colours), deal_it};
}

Round pasted_sort_round(const sort::TubeBoard& board, const sort::Labels& labels) {
    return free_round({.origin = files::pasted_origin}, board, labels);
}

Round painted_sort_round(const sort::TubeBoard& board) {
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
    return free_round({.origin = files::painted_origin}, sort::in_tints(board, colours), labels);
}

Mode free_sort_mode() {
    return {.name = free_sort_name,
            .deals_next_board = true,
            .title = free_sort_title,
            .next = next_free_sort,
            .resume = resume_free_sort};
}

} // namespace chimp::modes
