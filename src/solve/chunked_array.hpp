#pragma once

#include <cstddef>
#include <vector>

namespace chimp::solve {

/// An array that grows without moving its items, so it never briefly needs twice its memory. It
/// replaces std::deque, whose blocks are only 16 bytes with MSVC.
template <class Item>
class ChunkedArray {
public:
    std::size_t size() const { return size_; }

    Item& operator[](std::size_t i) { return chunks_[i / chunk_size][i % chunk_size]; }
    const Item& operator[](std::size_t i) const { return chunks_[i / chunk_size][i % chunk_size]; }

    void push_back(const Item& item) {
        if (size_ % chunk_size == 0) {
            chunks_.emplace_back().reserve(chunk_size);
        }
        chunks_.back().push_back(item);
        ++size_;
    }

private:
    static constexpr std::size_t chunk_size = 1024;

    std::vector<std::vector<Item>> chunks_;
    std::size_t size_ = 0;
};

} // namespace chimp::solve
