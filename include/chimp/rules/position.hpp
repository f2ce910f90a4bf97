#pragma once

#include "chimp/rules/board.hpp"

#include <optional>
#include <vector>

namespace chimp {

/// The most primaries that a level's balls may hold in total, which also limits the balls.
inline constexpr int max_primaries = 16;

struct Ball {
    Cell cell;
    Colour colour = Colour::none;
    Cell home;

    friend constexpr bool operator==(const Ball&, const Ball&) = default;
};

/// Makes a new ball, whose home is the cell where it stands.
constexpr Ball born(Cell cell, Colour colour) {
    return {cell, colour, cell};
}

constexpr bool is_home(Ball ball) {
    return ball.cell == ball.home;
}

/// The balls on a board. They are kept in reading order, so that equal sets compare equal.
class Position {
public:
    Position() = default;
    explicit Position(std::vector<Ball> balls);

    std::optional<Ball> at(Cell cell) const;

    /// The ball's cell must be empty.
    void add(Ball ball);

    /// Removes the ball on this cell, if there is one.
    void remove(Cell cell);

    auto begin() const { return balls_.begin(); }
    auto end() const { return balls_.end(); }
    std::size_t size() const { return balls_.size(); }
    bool empty() const { return balls_.empty(); }

    friend bool operator==(const Position&, const Position&) = default;

private:
    std::vector<Ball> balls_;
};

/// A board and its starting position, in which every ball is at its home.
struct Puzzle {
    Board board;
    Position start;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

int primary_count(const Position& position);

/// Returns the set of all primaries that occur in the puzzle's balls, rings and filters.
Colour primaries_in(const Puzzle& puzzle);

/// Returns true if the puzzle has white or black anywhere.
bool has_neutrals(const Puzzle& puzzle);

bool is_free(const Board& board, const Position& position, Cell cell);

/// Returns true if the cell has a ring, and a ball of exactly the ring's colour stands in it.
bool is_filled(const Board& board, const Position& position, Cell cell);

bool is_won(const Board& board, const Position& position);

} // namespace chimp
