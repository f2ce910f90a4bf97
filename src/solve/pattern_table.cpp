#include "pattern_table.hpp"

#include "scrambled.hpp"

#include <utility>

namespace chimp::solve {
namespace {

constexpr std::uint64_t bloom_bit(PatternBall ball) {
    return std::uint64_t{1} << (scrambled(ball.word()) >> 58U);
}

} // namespace

std::size_t PatternTable::bucket_of(Index parent, PatternBall ball) const {
    return (scrambled(std::uint64_t{parent} << 24U | ball.word()) >> 36U) & (buckets_.size() - 1);
}

/// Returns the root if there is no such child.
auto PatternTable::child(Index parent, PatternBall ball) const -> Index {
    if ((trie_[parent].child_bits & bloom_bit(ball)) == 0) {
        return root;
    }
    Index index = buckets_[bucket_of(parent, ball)];
    while (index != root && (trie_[index].parent != parent || trie_[index].ball != ball)) {
        index = trie_[index].next_in_bucket;
    }
    return index;
}

void PatternTable::link(Index index) {
    Node& node = trie_[index];
    node.next_in_bucket = std::exchange(buckets_[bucket_of(node.parent, node.ball)], index);
}

auto PatternTable::add(const Pattern& pattern, int moves) -> Index {
    if (2 * trie_.size() > buckets_.size()) {
        buckets_.assign(2 * buckets_.size(), root);
        for (Index index = 1; index < trie_.size(); ++index) {
            link(index);
        }
    }
    Index index = root;
    for (const PatternBall ball : pattern.balls()) {
        const Index parent = std::exchange(index, child(index, ball));
        if (index == root) {
            index = static_cast<Index>(trie_.size());
            trie_.push_back(
                {.parent = parent, .ball = ball, .fewest_moves = static_cast<std::uint8_t>(moves)});
            trie_[parent].child_bits |= bloom_bit(ball);
            link(index);
        }
    }
    trie_[index].moves = static_cast<std::uint8_t>(moves);
    return index;
}

Pattern PatternTable::at(Index index) const {
    Pattern pattern;
    for (; index != root; index = trie_[index].parent) {
        pattern.add(trie_[index].ball);
    }
    return pattern;
}

bool PatternTable::covers_from(Index index, std::span<const PatternBall> balls, int moves,
                               Index ignored) const {
    bool found = trie_[index].moves <= moves && index != ignored;
    for (std::size_t i = 0; i < balls.size() && !found; ++i) {
        balls[i].for_each_generalisation([&](PatternBall ball) {
            const Index next = found ? root : child(index, ball);
            if (next != root && trie_[next].fewest_moves <= moves) {
                found = covers_from(next, balls.subspan(i + 1), moves, ignored);
            }
        });
    }
    return found;
}

} // namespace chimp::solve
