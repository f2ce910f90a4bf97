#pragma once

#include "pattern.hpp"
#include "unpacked.hpp"

#include <vector>

namespace chimp::solve {

/// A square matrix with a bit for each two balls. The balls of each cell begin a new word of a row,
/// so that a row can be masked cell by cell.
class PairMatrix {
public:
    using Word = std::uint32_t;
    using Row = std::span<Word>;

    /// The balls are numbered by their places in the list, and are in the order of their cells.
    explicit PairMatrix(std::span<const PatternBall> balls) {
        for (PackedCell cell = 0; cell < packed_cell_count; ++cell) {
            first_word_[cell] = width();
            while (columns_.size() < balls.size() && balls[columns_.size()].cell() == cell) {
                columns_.push_back(balls_.size());
                balls_.push_back(columns_.size() - 1);
            }
            balls_.resize((balls_.size() + word_bits - 1) / word_bits * word_bits);
        }
        words_.resize(balls.size() * width());
    }

    std::size_t width() const { return balls_.size() / word_bits; }
    Row row(std::size_t ball) { return Row(words_).subspan(ball * width(), width()); }

    Row part_on(PackedCell cell, Row whole) const {
        return whole.subspan(first_word_[cell], first_word_[cell + 1] - first_word_[cell]);
    }

    void add(std::size_t ball, std::size_t other) {
        row(ball)[columns_[other] / word_bits] |= Word{1} << (columns_[other] % word_bits);
    }

    /// Calls `visit` with each ball that this matrix pairs with `ball`, and `old` does not.
    template <class Visit>
    void for_each_new_partner(std::size_t ball, PairMatrix& old, Visit visit) {
        const Row all = row(ball);
        const Row known = old.row(ball);
        for (std::size_t word = 0; word < all.size(); ++word) {
            for_each_bit(all[word] & ~known[word],
                         [&](unsigned bit) { visit(balls_[word * word_bits + bit]); });
        }
    }

private:
    static constexpr std::size_t word_bits = 32;

    std::array<std::size_t, packed_cell_count> first_word_{};
    std::vector<std::size_t> balls_;   ///< The ball of each bit in a row.
    std::vector<std::size_t> columns_; ///< The inverse of `balls_`.
    std::vector<Word> words_;
};

} // namespace chimp::solve
