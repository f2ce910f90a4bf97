#include "packed_table.hpp"

#include <utility>

namespace chimp::solve {

void PackedTable::add(const Packed& key, std::uint32_t value) {
    if (2 * entries_.size() == slots_.size()) {
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
        for (const Slot slot : old) {
            if (slot.entry != vacant) {
                place(slot);
            }
        }
    }
    place({hash_of(key), static_cast<std::uint32_t>(entries_.size())});
    entries_.push_back({key, value});
}

void PackedTable::place(Slot slot) {
    std::size_t i = first_slot(slot.hash);
    while (slots_[i].entry != vacant) {
        i = next_slot(i);
    }
    slots_[i] = slot;
}

} // namespace chimp::solve
