#pragma once

#include "chimp/rules/position.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace chimp::solve {

/// A cell in one byte, with its row in the high four bits and its column in the low four. Both
/// count from 1, so that the wall around the board has cells too.
using PackedCell = unsigned;

inline constexpr unsigned packed_side = 16;
inline constexpr std::size_t packed_cell_count = std::size_t{packed_side} * packed_side;
static_assert(max_side + 2 <= packed_side);

constexpr PackedCell packed_cell(Cell cell) {
    return static_cast<PackedCell>(cell.y() + 1) * packed_side +
           static_cast<PackedCell>(cell.x() + 1);
}

constexpr Cell cell_of(PackedCell cell) {
    return {static_cast<int>(cell % packed_side) - 1, static_cast<int>(cell / packed_side) - 1};
}

/// A ball in one word: its home, its colour and its "digit", which is the index of its cell in the
/// Cross around its home. Digit 0 is the home itself. The default value means no ball.
class PackedBall {
public:
    static constexpr unsigned word_bits = 18;

    constexpr PackedBall() = default;
    constexpr PackedBall(PackedCell home, Colour colour)
        : bits_(home << home_shift | bits(colour) << colour_shift) {}
    constexpr explicit PackedBall(std::uint32_t word) : bits_(word) {}

    constexpr std::uint32_t word() const { return bits_; }
    constexpr PackedCell home() const { return bits_ >> home_shift; }
    constexpr Colour colour() const {
        return static_cast<Colour>(bits_ >> colour_shift & colour_mask);
    }
    constexpr unsigned digit() const { return bits_ & digit_mask; }

    constexpr PackedBall at(unsigned digit) const {
        return PackedBall((bits_ & ~digit_mask) | digit);
    }

    constexpr explicit operator bool() const { return bits_ != 0; }
    friend constexpr bool operator==(PackedBall, PackedBall) = default;
    friend constexpr bool operator<(PackedBall a, PackedBall b) { return a.bits_ < b.bits_; }

private:
    static constexpr unsigned colour_shift = 5;
    static constexpr unsigned home_shift = colour_shift + primaries.size();
    static constexpr unsigned digit_mask = (1U << colour_shift) - 1;
    static constexpr unsigned colour_mask = bits(colours.back());

    static_assert(packed_cell_count << home_shift == 1U << word_bits);

    std::uint32_t bits_ = 0;
};

constexpr bool are_twins(PackedBall a, PackedBall b) {
    return a.at(0) == b.at(0);
}

/// A position as an array of balls in descending order, padded with empty entries. A roll cannot
/// change that order, except between twins, which are balls with the same colour and home.
using Packed = std::array<PackedBall, max_primaries>;

constexpr std::size_t count_of(const Packed& balls) {
    return static_cast<std::size_t>(std::ranges::find(balls, PackedBall()) - balls.begin());
}

inline constexpr auto is_before = [](const Packed& a, const Packed& b) {
    return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
};

/// Inserts `ball` in order among the first `count` balls, and needs a spare entry for it. This and
/// after_move() avoid branches, which would often be mispredicted.
constexpr void insert(Packed& balls, std::size_t count, PackedBall ball) {
    for (std::size_t i = 0; i < count; ++i) {
        const PackedBall held = balls[i];
        balls[i] = held < ball ? ball : held;
        ball = held < ball ? held : ball;
    }
    balls[count] = ball;
}

/// The packed form of an Outcome. Every field but `mover` may be empty.
struct PackedMove {
    PackedBall mover;
    PackedBall met;
    PackedBall rested;
    PackedBall born;
};

constexpr Packed after_move(const Packed& balls, std::size_t count, PackedMove change) {
    Packed after{};
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
        after[kept] = balls[i];
        kept += static_cast<std::size_t>(balls[i] != change.mover) &
                static_cast<std::size_t>(balls[i] != change.met);
    }
    if (change.rested) {
        insert(after, kept++, change.rested);
    }
    if (change.born) {
        insert(after, kept, change.born);
    }
    return after;
}

/// A "family" is all the positions whose balls have the same colours and homes, so a roll never
/// leaves it. Its key is the member with every ball at home, even if two balls then share a cell.
constexpr Packed family_of(Packed balls) {
    for (PackedBall& ball : balls) {
        ball = ball.at(0);
    }
    return balls;
}

} // namespace chimp::solve
