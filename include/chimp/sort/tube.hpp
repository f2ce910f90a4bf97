#pragma once

#include <bit>
#include <cstdint>

namespace chimp::sort {

inline constexpr int min_colours = 2;
inline constexpr int max_colours = 20;
inline constexpr int min_capacity = 3;
inline constexpr int max_capacity = 6;

/// A stack of balls. A colour is a number from 0 up to max_colours; here colours do not mix.
class Tube {
public:
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return balls_in(std::bit_width(bits_) + ball_bits - 1); }

    /// This is a quicker way to test size() < count.
    constexpr bool has_fewer_than(int count) const { return bits_ >> ball_bits * (count - 1) == 0; }

    /// Returns the colour of the ball at this height, where 0 is the floor.
    constexpr int operator[](int height) const {
        return colour_in(bits_ >> ball_bits * (size() - 1 - height));
    }

    /// Returns the colour of the top ball, or -1 for an empty tube.
    constexpr int top() const { return colour_in(bits_); }

    /// Counts the balls of one colour that lie together at the top. The tube must not be empty.
    constexpr int top_run() const { return balls_in(std::countr_zero(changes())) + 1; }

    constexpr bool is_one_colour() const { return !empty() && has_fewer_than(top_run() + 1); }

    constexpr void push(int colour) {
        bits_ = bits_ << ball_bits | static_cast<std::uint32_t>(colour + 1);
    }
    constexpr void pop(int count) { bits_ >>= ball_bits * count; }

    /// Returns the packed balls, which identify the tube's contents and can serve as a key.
    constexpr std::uint32_t bits() const { return bits_; }

    friend constexpr bool operator==(Tube, Tube) = default;

private:
    static constexpr int ball_bits = 5;
    static_assert(max_colours < 1 << ball_bits && max_capacity * ball_bits <= 32);

    static constexpr int colour_in(std::uint32_t bits) {
        return static_cast<int>(bits % (1U << ball_bits)) - 1;
    }

    static constexpr int balls_in(unsigned bits) { return static_cast<int>(bits / ball_bits); }

    /// In the result, a ball's five bits are zero if the ball below it has the same colour.
    constexpr std::uint32_t changes() const { return bits_ ^ (bits_ >> ball_bits); }

    /// Five bits for each ball, with the top ball lowest. They hold colour + 1, so 0 means no ball.
    std::uint32_t bits_ = 0;
};

} // namespace chimp::sort
