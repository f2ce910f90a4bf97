#pragma once

#include "chimp/sort/pour.hpp"

#include <vector>

namespace chimp::sort {

/// A pour from one node of the tree. It is kept small because a search queues several per node.
struct SearchStep {
    std::uint32_t node = 0;
    std::uint8_t from = 0;
    std::uint8_t to = 0;
};

/// The positions that a search has reached, each with the step that led to it. Positions that
/// differ only in the order of their tubes share a node. The start is node 0.
class SearchTree {
public:
    explicit SearchTree(const TubeBoard& start);

    /// Adds the position after this step as the newest. Returns false if it is already in the tree.
    bool try_add(SearchStep step);

    /// This is valid only if the last call of try_add() succeeded.
    const TubeBoard& newest() const { return newest_; }

    /// Returns the step that makes this pour from the newest position.
    SearchStep step(Pour pour) const {
        return {static_cast<std::uint32_t>(nodes_.size() - 1), static_cast<std::uint8_t>(pour.from),
                static_cast<std::uint8_t>(pour.to)};
    }

    std::vector<Pour> path_to_newest() const;

private:
    struct TreeNode {
        std::uint32_t hash = 0;
        SearchStep reached_by;
    };

    static constexpr std::uint32_t empty_slot = ~std::uint32_t{0};

    std::span<const Tube> tubes_of(std::uint32_t node) const {
        const auto count = static_cast<std::size_t>(newest_.tube_count());
        return {tubes_.data() + node * count, count};
    }

    /// Returns the hash table slot that holds this position's node, or the empty one where it goes.
    std::uint32_t& slot_for(std::uint32_t hash, std::span<const Tube> tubes);
    bool add_newest(TreeNode node);
    void rehash();

    TubeBoard newest_;
    std::vector<TreeNode> nodes_;
    std::vector<Tube> tubes_; ///< The tubes of all nodes, packed end to end.
    /// An open-addressing hash table. Its size is a power of two, and it is at most a quarter full.
    std::vector<std::uint32_t> slots_;
};

} // namespace chimp::sort
