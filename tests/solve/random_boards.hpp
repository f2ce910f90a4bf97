#pragma once

#include "../support/boards.hpp"

#include <algorithm>
#include <random>

// Seeded boards for the bounded search, the same everywhere. The benchmark uses them too.

namespace chimp::test {

class BoardMaker {
public:
    explicit BoardMaker(std::uint32_t seed, Paints paints = {}) : random_(seed), paints_(paints) {}

    /// What a new designer draws: 7 to 10 cells a side, 6 to 9 balls, and 3 to 5 rings under balls
    /// after some random play, so that it can be won.
    Puzzle roomy() {
        clear(7, 10);
        lay_ice(between(0, 3), between(1, 3));
        scatter(between(2, 8), [] { return Square{{Ground::wall}}; });
        scatter(between(0, 2), [&] { return Square{{Ground::filter, pick(paints_.pure)}}; });
        scatter(between(6, 9), [&] { return ball(10); });
        return ring_balls(between(3, 5), between(10, 16)) ? made_ : roomy();
    }

    /// Small enough to map, and crowded with filters and ice, so that most rings are beside a
    /// filter. Some rings are anywhere, so many of these cannot be won.
    Puzzle cramped(int least_ice = 0) {
        clear(3, 5);
        scatter(between(least_ice, least_ice + 5), [] { return Square{{Ground::ice}}; });
        scatter(between(0, 1), [] { return Square{{Ground::wall}}; });
        scatter(between(2, 5), [&] { return Square{{Ground::filter, pick(paints_.pure)}}; });
        scatter(between(2, 4), [&] { return ball(2); });
        if (!ring_balls(between(1, 4), between(2, 10))) {
            return cramped(least_ice);
        }
        scatter(between(0, 3) / 3, [&] { return Square{{.ring = pick(paints_.any)}}; });
        return made_;
    }

    /// A board with one ring, on which 20% to 60% of the cells are ice. It may well be unwinnable.
    Puzzle icy(int least_side = 7, int most_side = 10, std::pair<int, int> balls = {6, 8}) {
        clear(least_side, most_side);
        const int ice = between(20, 60);
        for (const Cell cell : made_.board.cells()) {
            made_.board.set(cell, {between(1, 100) <= ice ? Ground::ice : Ground::floor});
        }
        const int cells = made_.board.width() * made_.board.height();
        scatter(between(cells / 25, cells / 6), [] { return Square{{Ground::wall}}; });
        scatter(between(0, 2), [&] { return Square{{Ground::filter, pick(paints_.pure)}}; });
        scatter(between(balls.first, balls.second), [&] { return Square{.ball = small_mix()}; });
        scatter(1, [&] { return Square{{.ring = small_mix()}}; });
        return made_;
    }

    /// The start after random moves, of which one in three is a push if there is any.
    Position after_moves(const Puzzle& level, int count) {
        Position position = level.start;
        for (int done = 0; done < count; ++done) {
            std::vector<Move> moves = legal_moves(level.board, position);
            const auto is_roll = [](Move move) { return move.kind == MoveKind::roll; };
            if (between(0, 2) == 0 && !std::ranges::all_of(moves, is_roll)) {
                std::erase_if(moves, is_roll);
            }
            position = moves.empty() ? position : apply(level.board, position, pick(moves));
        }
        return position;
    }

    int between(int least, int most) {
        return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
    }

private:
    template <class Items>
    typename Items::value_type pick(const Items& items) {
        return items[random_() % items.size()];
    }

    /// Picks a primary ball, except that one time in `one_in` it picks from all the colours.
    Square ball(int one_in) {
        return {.ball = between(1, one_in) == 1 ? pick(paints_.any) : pick(paints_.pure)};
    }

    /// Picks a primary three times in five, and otherwise the mix of two.
    Colour small_mix() {
        const Colour first = pick(paints_.pure);
        return between(1, 5) <= 2 ? first : mix(first, pick(paints_.pure));
    }

    void clear(int least_side, int most_side) {
        const int width = between(least_side, most_side);
        made_ = {Board(width, between(least_side, most_side))};
    }

    void lay_ice(int width, int height) {
        const Cell corner = pick(made_.board.cells());
        for (const Cell cell : made_.board.cells()) {
            const Cell offset(cell.x() - corner.x(), cell.y() - corner.y());
            if (offset.x() >= 0 && offset.x() < width && offset.y() >= 0 && offset.y() < height) {
                made_.board.set(cell, {Ground::ice});
            }
        }
    }

    /// Places squares on random open cells with no ball. Ice stays under a new ball or ring.
    template <class Make>
    void scatter(int count, Make make) {
        for (int done = 0; done < count; ++done) {
            std::vector<Cell> cells = made_.board.cells();
            std::erase_if(cells,
                          [&](Cell cell) { return !is_free(made_.board, made_.start, cell); });
            Square square = make();
            if (!cells.empty()) {
                const Cell cell = pick(cells);
                if (square.tile.ground == Ground::floor) {
                    square.tile.ground = made_.board[cell].ground;
                }
                set_square(made_, cell, square);
            }
        }
    }

    /// Returns false if that leaves the level won from the start, or if it has too many primaries.
    bool ring_balls(int rings, int moves) {
        // With no ring the start would be won, and have no moves.
        Puzzle endless = made_;
        const Tile corner = endless.board[{0, 0}];
        endless.board.set({0, 0}, {corner.ground, corner.filter, Colour::mud});
        Position end = after_moves(endless, moves);
        for (int done = 0; done < rings && !end.empty(); ++done) {
            const Ball ringed = pick(std::vector(end.begin(), end.end()));
            made_.board.set(ringed.cell,
                            {.ground = made_.board[ringed.cell].ground, .ring = ringed.colour});
            end.remove(ringed.cell);
        }
        return !is_won(made_.board, made_.start) && primary_count(made_.start) <= max_primaries;
    }

    std::mt19937 random_;
    Paints paints_;
    Puzzle made_;
};

} // namespace chimp::test
