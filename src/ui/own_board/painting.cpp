#include "own_board/painting.hpp"

#include "chimp/sort/text.hpp"

namespace chimp::ui {

BallCounts ball_counts(const sort::Board& board) {
    BallCounts counts{};
    for (sort::Tube tube : board) {
        for (; !tube.empty(); tube.pop(1)) {
            ++counts[tube.top()];
        }
    }
    return counts;
}

bool adds_up(const sort::Board& board) {
    const BallCounts counts = ball_counts(board);
    const auto whole = std::ranges::count(counts, board.capacity());
    return whole >= sort::min_colours && whole + std::ranges::count(counts, 0) == sort::max_colours;
}

sort::Board painted(sort::Board board, int tube, int height, TubeBrush brush) {
    const sort::Tube before = board[tube];
    if (brush && height >= before.size()) {
        if (room(board, tube) > 0) {
            board[tube].push(*brush);
        }
        return board;
    }
    board[tube] = {};
    for (int each = 0; each < before.size(); ++each) {
        if (each != std::min(height, before.size() - 1)) {
            board[tube].push(before[each]);
        } else if (brush) {
            board[tube].push(*brush);
        }
    }
    return board;
}

std::optional<int> tube_with_room(const sort::Board& board, int from) {
    for (int tube = from; tube < board.tube_count(); ++tube) {
        if (room(board, tube) > 0) {
            return tube;
        }
    }
    return std::nullopt;
}

sort::Board typed_into(const sort::Board& board, int tube, int tint) {
    int used = board.tube_count();
    while (used > 0 && board[used - 1].empty()) {
        --used;
    }
    const sort::Board added = painted(board, tube, board.capacity(), tint);
    if (used > 0 && used + sort::usual_spares != board.tube_count()) {
        return added;
    }
    return with_tubes(added,
                      std::min(std::max(used, tube + 1) + sort::usual_spares, sort::max_tubes));
}

std::optional<int> last_empty_tube(const sort::Board& board) {
    for (int tube = board.tube_count() - 1; tube >= 0; --tube) {
        if (board[tube].empty()) {
            return tube;
        }
    }
    return std::nullopt;
}

std::optional<sort::Board> without_a_tube(const sort::Board& board) {
    const std::optional<int> gone = last_empty_tube(board);
    if (!gone) {
        return std::nullopt;
    }
    sort::Board closed_up = with_tubes(board, board.tube_count() - 1);
    for (int tube = *gone; tube < closed_up.tube_count(); ++tube) {
        closed_up[tube] = board[tube + 1];
    }
    return closed_up;
}

std::optional<sort::Board> with_capacity(const sort::Board& board, int capacity) {
    sort::Board resized(board.tube_count(), capacity);
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        if (board[tube].size() > capacity) {
            return std::nullopt;
        }
        resized[tube] = board[tube];
    }
    return resized;
}

std::string kept_text(const sort::Board& board) {
    std::string text;
    for (const sort::Tube tube : board) {
        text += text.empty() ? "" : ",";
        for (int height = 0; height < board.capacity(); ++height) {
            text += height < tube.size() ? sort::label(tube[height]) : ".";
        }
    }
    return text;
}

sort::Board kept_board(std::string_view text) {
    constexpr sort::Board fresh(7, sort::usual_capacity);
    const std::size_t capacity = text.find(',');
    if (capacity < sort::min_capacity || capacity > sort::max_capacity ||
        text.size() / (capacity + 1) >= sort::max_tubes) {
        return fresh;
    }
    sort::Board board(static_cast<int>(text.size() / (capacity + 1)) + 1,
                      static_cast<int>(capacity));
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const int tint = text[at] - 'A'; tint >= 0 && tint < sort::max_colours) {
            board = painted(board, static_cast<int>(at / (capacity + 1)), board.capacity(), tint);
        }
    }
    return kept_text(board) == text ? board : fresh;
}

} // namespace chimp::ui
