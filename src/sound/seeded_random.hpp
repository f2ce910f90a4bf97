#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace chimp::sound {

/// Makes random choices that are the same on every system, unlike the standard distributions.
class SeededRandom {
public:
    explicit SeededRandom(std::uint32_t seed) : engine_(seed) {
        engine_.discard(3); // The first numbers from a small seed are small too.
    }

    double uniform(double low, double high) {
        constexpr double unit = 1.0 / std::minstd_rand::modulus;
        return low + (high - low) * unit * static_cast<double>(engine_());
    }

    std::size_t index_below(std::size_t count) {
        return static_cast<std::size_t>(uniform(0, static_cast<double>(count)));
    }

    bool with_probability(double probability) { return uniform(0, 1) < probability; }

    std::uint32_t new_seed() {
        // Without the XOR, the new generator would give the same numbers as this one.
        return static_cast<std::uint32_t>(engine_()) ^ 0x5bd1e995U;
    }

private:
    std::minstd_rand engine_;
};

} // namespace chimp::sound
