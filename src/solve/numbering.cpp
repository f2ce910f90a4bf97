#include "numbering.hpp"

namespace chimp::solve {

Id Numbering::add(const Packed& balls) {
    if (const std::optional<std::size_t> blocks = blocks_for_family(balls)) {
        room_ -= *blocks * block_size;
        const Id first = add_blocks(*blocks, families_.size(), false);
        families_.add(family_of(balls), first);
        return first + offset(balls);
    }
    const std::size_t count = hashed_.size();
    const Id id =
        count % block_size == 0 ? add_blocks(1, count, true) : hashed_.at(count - 1).value + 1;
    hashed_.add(balls, id);
    return id;
}

Id Numbering::add_blocks(std::size_t count, std::size_t entry, bool is_hashed) {
    const auto first = static_cast<Id>(size());
    blocks_.insert(blocks_.end(), count, {static_cast<std::uint32_t>(entry), is_hashed ? 1U : 0U});
    return first;
}

std::optional<std::size_t> Numbering::blocks_for_family(const Packed& balls) const {
    std::uint64_t members = 1;
    for (std::size_t i = 0; i < balls.size() && balls[i] && members <= room_; ++i) {
        members *= board_.cross(balls[i]).size;
    }
    const std::uint64_t blocks = (members + block_size - 1) / block_size;
    if (blocks * block_size > room_) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(blocks);
}

} // namespace chimp::solve
