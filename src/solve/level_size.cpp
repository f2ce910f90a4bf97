#include "level_size.hpp"

#include "ban.hpp"
#include "packed_map.hpp"

namespace chimp::solve {
namespace {

/// Finds a lower bound on the number of positions without storing them. Within each family it moves
/// the balls in a fixed order, each to one cell at most, so no position is counted twice.
class PositionCounter {
public:
    PositionCounter(const SearchRequest& request, const PackedBoard& board)
        : request_(request), board_(board) {}

    bool exceeds_budget(const Packed& start, int moves) {
        enter(start, moves);
        for (std::size_t i = 0; i < entries_.size() && !is_done(); ++i) {
            count_from(entries_.at(i).value.balls, ~0U, entries_.at(i).value.moves);
        }
        return is_done();
    }

private:
    /// The first position that was found in a family, and the moves that were left at that point.
    struct FamilyEntry {
        Packed balls{};
        int moves = 0;
    };

    static constexpr std::size_t max_families = 20'000;

    bool is_done() const {
        return count_ > request_.budget.positions || is_cancelled(request_.budget);
    }

    void enter(const Packed& balls, int moves) {
        if (const Packed family = family_of(balls); entries_.find(family) == nullptr) {
            entries_.add(family, {balls, moves});
            ++count_;
        }
    }

    /// `unmoved_lines` has a bit for each line along which a ball may still be rolled.
    void count_from(const Packed& balls, std::uint32_t unmoved_lines, int moves) {
        if (moves == 0 || is_done()) {
            return;
        }
        Unpacked position(board_);
        position.read(balls);
        for_each_bit(allowed_lines(request_.banned, position), [&](LineIndex index) {
            const BallLine line = position.line(index);
            position.for_each_push(line, [&](PackedMove push) {
                if (entries_.size() < max_families && allows(request_.banned, push)) {
                    enter(position.after(push), moves - 1);
                }
            });
            if ((unmoved_lines >> index & 1U) != 0 && !position.has_twin(index / 2)) {
                count_rolls(balls, position, line, moves);
            }
        });
    }

    void count_rolls(Packed balls, const Unpacked& position, const BallLine& line, int moves) {
        const std::size_t ball = line.index / 2;
        const std::uint32_t later = position.lines() & ~3U << (2 * ball);
        for_each_bit(allowed_rolls(request_.banned, position, line), [&](unsigned place) {
            ++count_;
            balls[ball] = position.moved(line, place);
            const std::uint32_t turned = balls[ball].digit() == 0 ? 1U << (line.index ^ 1U) : 0;
            if ((later | turned) != 0) {
                count_from(balls, later | turned, moves - 1);
            }
        });
    }

    const SearchRequest& request_;
    const PackedBoard& board_;
    PackedMap<FamilyEntry> entries_;
    std::size_t count_ = 0;
};

int cross_size(const Board& board, Cell home) {
    int size = 1;
    for (const Direction way : directions) {
        for (Cell cell = next(home, way); is_open(board[cell]); cell = next(cell, way)) {
            ++size;
        }
    }
    return size;
}

} // namespace

bool seems_small(const Board& board, const Position& position) {
    constexpr double max_arrangements = 1e6;
    double arrangements = 1;
    for (const Ball ball : position) {
        arrangements *= cross_size(board, ball.home);
    }
    return arrangements <= max_arrangements;
}

bool exceeds_budget(const SearchRequest& request, int moves) {
    const PackedBoard board(request.board);
    const std::optional<Packed> start = board.pack(request.start);
    return start && PositionCounter(request, board).exceeds_budget(*start, moves);
}

} // namespace chimp::solve
