#pragma once

#include "packed_board.hpp"
#include "packed_map.hpp"

#include <optional>
#include <vector>

namespace chimp::solve {

/// A position's number, which is used as an index into plain arrays.
using Id = std::uint32_t;

inline constexpr unsigned id_bits = 28;

/// Gives each position an Id, by perfect hashing where possible.
///
/// While there is room, a whole family (see packed.hpp) takes a consecutive range of Ids. The
/// balls' digits, read as one mixed-radix number, give the offset in that range, so a roll is an
/// addition. The positions of a family that does not fit are numbered one by one in a hash table.
class Numbering {
public:
    /// `room` is the total number of Ids that whole families may take.
    Numbering(const Board& board, std::size_t room) : board_(board), room_(room) {}

    const PackedBoard& board() const { return board_; }

    /// Every Id that has been given out is less than this.
    std::size_t size() const { return blocks_.size() * block_size; }

    std::size_t hashed() const { return hashed_.size(); }

    std::optional<Id> find(const Packed& balls) const {
        if (const Id* first = families_.find(family_of(balls))) {
            return *first + offset(balls);
        }
        const Id* hashed = hashed_.find(balls);
        return hashed != nullptr ? std::optional(*hashed) : std::nullopt;
    }

    /// Returns the position's Id, and assigns one first if it has none.
    Id number(const Packed& balls) {
        const std::optional<Id> found = find(balls);
        return found ? *found : add(balls);
    }

    /// What an Id stands for: a family and an offset within it, or else one hashed position.
    struct DecodedId {
        const StoredPosition& balls;
        Id offset = 0;
        bool is_hashed = false;
    };

    DecodedId decode(Id id) const {
        const IdBlock block = blocks_[id / block_size];
        if (block.is_hashed) {
            return {.balls = hashed_.at(block.entry + id % block_size).key, .is_hashed = true};
        }
        const auto& family = families_.at(block.entry);
        return {.balls = family.key, .offset = id - family.value};
    }

private:
    static constexpr Id block_size = 16;

    /// Ids are given out in blocks, so that one array access finds which entry owns an Id.
    struct IdBlock {
        std::uint32_t entry : 31; ///< The index of the family, or of the first hashed position.
        std::uint32_t is_hashed : 1;
    };

    Id offset(const Packed& balls) const {
        Id sum = 0;
        Id stride = 1;
        for (std::size_t i = 0; i < balls.size() && balls[i]; ++i) {
            sum += balls[i].digit() * stride;
            stride *= board_.cross(balls[i]).size;
        }
        return sum;
    }

    Id add(const Packed& balls);
    Id add_blocks(std::size_t count, std::size_t entry, bool is_hashed);
    std::optional<std::size_t> blocks_for_family(const Packed& balls) const;

    PackedBoard board_;
    std::size_t room_; ///< It only shrinks, so a family that did not fit never will.
    PackedMap<Id> families_;
    PackedMap<Id> hashed_;
    std::vector<IdBlock> blocks_;
};

} // namespace chimp::solve
