#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace chimp::deal {

using Seed = std::uint64_t;

/// A random source that gives the same numbers for a seed everywhere, which the standard library's
/// distributions and shuffle do not. It is SplitMix64.
///
/// Draw at most once in an expression: compilers differ in the order in which they evaluate
/// arguments and operands, so `Cell(r.below(w), r.below(h))` is not the same cell everywhere.
class Random {
public:
    constexpr explicit Random(Seed seed) : state_(seed) {}

    /// Starts one of many independent sequences for the same seed, chosen by `stream`.
    constexpr Random(Seed seed, std::uint64_t stream) : state_(mix_bits(mix_bits(seed) + stream)) {}

    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        return mix_bits(state_);
    }

    /// Returns 0 to `count` - 1. The modulo bias, at most `count` in 2^64, is too small to matter.
    template <class Integer>
    constexpr Integer below(Integer count) {
        assert(count > 0);
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(count));
    }

    /// Returns a number from `least` to `most` inclusive.
    constexpr int between(int least, int most) { return least + below(most - least + 1); }

    constexpr bool one_in(int count) { return below(count) == 0; }

    /// Returns a copy of a random item. `items` must not be empty.
    template <class Items>
    constexpr auto pick(const Items& items) {
        return items[below(std::size(items))];
    }

    template <class Items>
    constexpr void shuffle(Items& items) {
        for (std::size_t count = std::size(items); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    static constexpr std::uint64_t mix_bits(std::uint64_t value) {
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    std::uint64_t state_;
};

} // namespace chimp::deal
