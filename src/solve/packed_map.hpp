#pragma once

#include "chunked_array.hpp"
#include "stored_position.hpp"

#include <utility>
#include <vector>

namespace chimp::solve {

/// An open-addressing hash table keyed by positions. Entries keep their addresses and their order.
template <class Value>
class PackedMap {
public:
    struct Entry {
        StoredPosition key;
        Value value;
    };

    std::size_t size() const { return entries_.size(); }
    const Entry& at(std::size_t index) const { return entries_[index]; }

    /// Returns null if the key is not in the table.
    const Value* find(const Packed& key) const {
        const std::uint32_t index = index_of(key);
        return index != vacant ? &entries_[index].value : nullptr;
    }

    Value& operator[](const Packed& key) {
        const std::uint32_t index = index_of(key);
        return index != vacant ? entries_[index].value : add(key, {});
    }

    /// The key must not be in the table already.
    Value& add(const Packed& key, const Value& value) {
        if (2 * size() == slots_.size()) {
            grow();
        }
        put({hash_of(key), static_cast<std::uint32_t>(size())});
        entries_.push_back({StoredPosition(key), value});
        return entries_[size() - 1].value;
    }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;

    /// A slot keeps the hash, so that neither a failed look-up nor rehashing has to read an entry.
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t entry = vacant;
    };

    static std::uint32_t hash_of(const Packed& key) {
        std::uint64_t hash = 0;
        for (std::size_t i = 0; i < key.size() && key[i]; i += 2) {
            const std::uint64_t word =
                std::uint64_t{key[i].word()} << PackedBall::word_bits | key[i + 1].word();
            hash = (hash ^ (hash >> 32U) ^ word) * 0x9E3779B97F4A7C15U;
        }
        return static_cast<std::uint32_t>(hash >> 32U);
    }

    std::size_t first_slot(std::uint32_t hash) const { return hash & (slots_.size() - 1); }
    std::size_t next_slot(std::size_t i) const { return (i + 1) & (slots_.size() - 1); }

    std::uint32_t index_of(const Packed& key) const {
        const std::uint32_t hash = hash_of(key);
        for (std::size_t i = first_slot(hash); slots_[i].entry != vacant; i = next_slot(i)) {
            if (slots_[i].hash == hash && entries_[slots_[i].entry].key == key) {
                return slots_[i].entry;
            }
        }
        return vacant;
    }

    void put(Slot slot) {
        std::size_t i = first_slot(slot.hash);
        while (slots_[i].entry != vacant) {
            i = next_slot(i);
        }
        slots_[i] = slot;
    }

    void grow() {
        for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.entry != vacant) {
                put(slot);
            }
        }
    }

    ChunkedArray<Entry> entries_;
    std::vector<Slot> slots_ = std::vector<Slot>(64); ///< Its size is a power of two.
};

} // namespace chimp::solve
