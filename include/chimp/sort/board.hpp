#pragma once

#include "chimp/sort/tube.hpp"

#include <array>
#include <cassert>
#include <cstddef>
#include <span>

namespace chimp::sort {

inline constexpr int max_tubes = 24;
inline constexpr int usual_capacity = 4;
inline constexpr int usual_spares = 2;

/// The dimensions of a board. The spares are the tubes beyond one for each colour.
struct BoardSize {
    int colours = 8;
    int spares = usual_spares;
    int capacity = usual_capacity;

    friend constexpr bool operator==(const BoardSize&, const BoardSize&) = default;
};

/// A row of tubes that hold one tubeful of each colour. Tubes are counted from 0.
class TubeBoard {
public:
    constexpr TubeBoard() = default;

    /// Makes a board of empty tubes.
    constexpr TubeBoard(int tubes, int capacity)
        : tube_count_(static_cast<std::uint8_t>(tubes)),
          capacity_(static_cast<std::uint8_t>(capacity)) {
        assert(tubes <= max_tubes && capacity <= max_capacity);
    }

    constexpr int tube_count() const { return tube_count_; }
    constexpr int capacity() const { return capacity_; }

    constexpr Tube operator[](int tube) const { return tubes_[static_cast<std::size_t>(tube)]; }
    constexpr Tube& operator[](int tube) { return tubes_[static_cast<std::size_t>(tube)]; }

    constexpr auto begin() const { return tubes_.begin(); }
    constexpr auto end() const { return tubes_.begin() + tube_count_; }

    friend bool operator==(const TubeBoard&, const TubeBoard&) = default;

private:
    std::array<Tube, max_tubes> tubes_{};
    std::uint8_t tube_count_ = 0;
    std::uint8_t capacity_ = usual_capacity;
};

constexpr int room(const TubeBoard& board, int tube) {
    return board.capacity() - board[tube].size();
}

/// A tube is complete when it is full of one colour.
constexpr bool is_complete(const TubeBoard& board, int tube) {
    return room(board, tube) == 0 && board[tube].is_one_colour();
}

/// A board is sorted when every tube is empty or complete.
bool is_sorted(const TubeBoard& board);

BoardSize size_of(const TubeBoard& board);

/// Reverses the order of the balls in every tube.
TubeBoard upside_down(const TubeBoard& board);

/// Changes the number of tubes, by adding empty ones at the end or removing the last ones.
TubeBoard with_tubes(const TubeBoard& board, int tubes);

/// Returns true if the boards differ at most in the order of their tubes.
bool has_same_tubes(std::span<const Tube> a, std::span<const Tube> b);

} // namespace chimp::sort
