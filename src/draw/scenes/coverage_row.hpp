#pragma once

#include "raster/blend.hpp"
#include "raster/vectorised.hpp"

#include <array>
#include <bit>
#include <utility>

namespace chimp::draw {

/// Holds how the coverage changes from each pixel of a row to the next. A bitset marks the groups
/// that have a change, so the spans between them are cheap.
class CoverageRow {
public:
    explicit CoverageRow(int width)
        : width_(width), changes_(static_cast<std::size_t>(width) + 2 * group_size),
          marks_(changes_.size() / group_size / word_bits + 1) {}

    /// Adds a piece of an edge that runs from `left` to `right`, and has this signed height.
    void add(float left, float right, float height) {
        const float slope = height / (right - left + 1e-9F);
        if (right - left > 1) [[unlikely]] {
            for (; right - left > 1; ++left) {
                add_steep(left, left + 1, slope, slope);
                height -= slope;
            }
        }
        add_steep(left, right, height, slope);
    }

    /// Paints the row, and resets it for the next band.
    void fill(Pixel* row, Pixel colour, float opacity) {
        float coverage = 0;
        Pixel weight = 0;
        int start = 0;
        for (std::size_t word = 0; word < marks_.size(); ++word) {
            for (auto bits = std::exchange(marks_[word], 0); bits != 0; bits &= bits - 1) {
                const int x =
                    (static_cast<int>(word * word_bits) + std::countr_zero(bits)) * group_size;
                fill_span(row + start, row + std::min(x, width_), colour, weight);
                const Weights weights = take_group(x, coverage, opacity);
                blend_group(row, x, colour, weights);
                weight = weights.back();
                start = std::min(x + group_size, width_);
            }
        }
    }

private:
    /// Pixels that an edge touches are blended this many at a time, so that loops are vectorised.
    static constexpr int group_size = 8;
    using Weights = std::array<Pixel, group_size>;
    static constexpr std::size_t word_bits = 64;

    /// Adds a piece that is at most a pixel wide, and so lies in one pixel or two.
    void add_steep(float left, float right, float height, float slope) {
        const int column = static_cast<int>(left);
        // `first` is what it covers of its first pixel, and `third` what it leaves of its second.
        const auto boundary = static_cast<float>(column + 1);
        const float beyond = std::max(right, boundary) - boundary;
        const float third = beyond * beyond * slope / 2;
        const float first = height * (boundary - (left + right) / 2) + third;
        changes_[column] += first;
        changes_[column + 1] += height - first - third;
        changes_[column + 2] += third;
        mark(column);
        mark(column + 2);
    }

    void mark(std::size_t column) {
        const std::size_t group = column / group_size;
        marks_[group / word_bits] |= std::uint64_t{1} << group % word_bits;
    }

    /// Returns the weights of the group at `x`, and brings `coverage` up to its last pixel.
    Weights take_group(int x, float& coverage, float opacity) {
        std::array<float, group_size> levels;
        for (int i = 0; i < group_size; ++i) {
            coverage += changes_[x + i];
            levels[i] = coverage;
        }
        std::fill_n(&changes_[x], group_size, 0.0F);
        CHIMP_VECTOR_LOOP
        for (int i = 0; i < group_size; ++i) {
            levels[i] = saturate(levels[i]);
        }
        Weights weights;
        CHIMP_VECTOR_LOOP
        for (int i = 0; i < group_size; ++i) {
            weights[i] = weight_of(levels[i] * opacity);
        }
        return weights;
    }

    void blend_group(Pixel* row, int x, Pixel colour, const Weights& weights) const {
        const auto blend = [&](int count) {
            CHIMP_VECTOR_LOOP
            for (int i = 0; i < count; ++i) {
                row[x + i] = blended(row[x + i], colour, weights[i]);
            }
        };
        if (x + group_size <= width_) {
            blend(group_size); // Only a constant count is vectorised.
        } else {
            blend(width_ - x);
        }
    }

    int width_;
    std::vector<float> changes_;
    std::vector<std::uint64_t> marks_;
};

} // namespace chimp::draw
