#pragma once

#include <cstdint>

namespace chimp::solve {

/// Fibonacci hashing: the high bits of the result depend on every bit of the word.
constexpr std::uint64_t scrambled(std::uint64_t word) {
    return word * 0x9E3779B97F4A7C15U;
}

} // namespace chimp::solve
