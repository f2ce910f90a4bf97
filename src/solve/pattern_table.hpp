#pragma once

#include "chunked_array.hpp"
#include "pattern.hpp"

#include <vector>

namespace chimp::solve {

/// A trie of patterns, each with a number of moves, that finds those which a position matches.
class PatternTable {
public:
    using Index = std::uint32_t;

    PatternTable() { trie_.push_back({}); }

    /// Patterns must be added in the order of their moves, fewest first.
    Index add(const Pattern& pattern, int moves);

    Pattern at(Index index) const;

    /// Returns true if the table has a pattern with at most these moves that says no more than this
    /// one. The entry at `ignored` does not count.
    bool covers(const Pattern& pattern, int moves, Index ignored = root) const {
        return covers_from(root, pattern.balls(), moves, ignored);
    }

private:
    static constexpr Index root = 0;
    static constexpr std::uint8_t no_pattern = UINT8_MAX;

    struct Node {
        std::uint64_t child_bits = 0; ///< A Bloom filter of the children's balls.
        Index parent = root;
        PatternBall ball;
        Index next_in_bucket = root;
        std::uint8_t moves = no_pattern; ///< The moves of the pattern that ends here.
        std::uint8_t fewest_moves = 0;   ///< The fewest of any that ends here or further down.
    };

    std::size_t bucket_of(Index parent, PatternBall ball) const;
    Index child(Index parent, PatternBall ball) const;
    void link(Index index);
    bool covers_from(Index index, std::span<const PatternBall> balls, int moves,
                     Index ignored) const;

    ChunkedArray<Node> trie_;
    std::vector<Index> buckets_ = std::vector<Index>(64); ///< Its size is a power of two.
};

} // namespace chimp::solve
