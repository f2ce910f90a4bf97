#include "tree.hpp"

namespace chimp::sort {
namespace {

/// This is enough for most boards of twelve colours, so a search seldom has to reallocate.
constexpr std::size_t initial_nodes = 512;
constexpr std::size_t slots_per_node = 4;

/// A position's hash is the sum of its tubes' hashes. That makes it independent of the order of the
/// tubes, and cheap to update, since a pour changes only two terms.
constexpr std::uint32_t hash_of(Tube tube) {
    std::uint64_t mixed = tube.bits() * 0x9E3779B97F4A7C15ULL;
    mixed ^= mixed >> 32;
    return static_cast<std::uint32_t>(mixed * 0xD6E8FEB86659FD93ULL >> 32);
}

constexpr std::uint32_t hash_of_poured_tubes(const TubeBoard& board, Pour pour) {
    return hash_of(board[pour.from]) + hash_of(board[pour.to]);
}

} // namespace

SearchTree::SearchTree(const TubeBoard& start)
    : newest_(start), slots_(initial_nodes * slots_per_node, empty_slot) {
    nodes_.reserve(initial_nodes);
    tubes_.reserve(initial_nodes * static_cast<std::size_t>(start.tube_count()));
    TreeNode root;
    for (const Tube tube : start) {
        root.hash += hash_of(tube);
    }
    add_newest(root);
}

bool SearchTree::try_add(SearchStep step) {
    std::ranges::copy(tubes_of(step.node), &newest_[0]);
    const Pour pour{step.from, step.to};
    const std::uint32_t unchanged = nodes_[step.node].hash - hash_of_poured_tubes(newest_, pour);
    apply_in_place(newest_, pour);
    return add_newest({unchanged + hash_of_poured_tubes(newest_, pour), step});
}

bool SearchTree::add_newest(TreeNode node) {
    std::uint32_t& slot = slot_for(node.hash, newest_);
    if (slot != empty_slot) {
        return false;
    }
    slot = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back(node);
    tubes_.insert(tubes_.end(), newest_.begin(), newest_.end());
    if (nodes_.size() * slots_per_node > slots_.size()) {
        rehash();
    }
    return true;
}

std::vector<Pour> SearchTree::path_to_newest() const {
    std::vector<Pour> pours;
    for (std::size_t node = nodes_.size() - 1; node != 0; node = nodes_[node].reached_by.node) {
        pours.push_back({nodes_[node].reached_by.from, nodes_[node].reached_by.to});
    }
    std::ranges::reverse(pours);
    return pours;
}

std::uint32_t& SearchTree::slot_for(std::uint32_t hash, std::span<const Tube> tubes) {
    for (std::size_t place = hash;; ++place) {
        std::uint32_t& slot = slots_[place & (slots_.size() - 1)];
        if (slot == empty_slot ||
            (nodes_[slot].hash == hash && has_same_tubes(tubes_of(slot), tubes))) {
            return slot;
        }
    }
}

void SearchTree::rehash() {
    slots_.assign(slots_.size() * 2, empty_slot);
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
        slot_for(nodes_[node].hash, tubes_of(node)) = node;
    }
}

} // namespace chimp::sort
