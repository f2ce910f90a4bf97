#include "measure.hpp"

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

// The program's own `new` and `delete`, which count bytes: the one portable gauge that can be set
// back to zero between measurements.

namespace chimp::bench {
namespace {

struct Heap {
    std::atomic<std::size_t> held = 0;
    std::atomic<std::size_t> peak = 0;
};

Heap& heap() {
    static Heap counts;
    return counts;
}

/// Each block begins with its size.
constexpr std::size_t header_bytes = alignof(std::max_align_t);

} // namespace

std::size_t peak_bytes(const Work& work) {
    const std::size_t before = heap().held;
    heap().peak = before;
    work();
    return heap().peak - before;
}

} // namespace chimp::bench

void* operator new(std::size_t size) {
    using namespace chimp::bench;
    // NOLINTNEXTLINE(cppcoreguidelines-no-malloc): `new` cannot be built on `new`.
    auto* block = static_cast<std::byte*>(std::malloc(header_bytes + size));
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    std::memcpy(block, &size, sizeof size);
    if (const std::size_t held = heap().held += size; held > heap().peak) {
        heap().peak = held;
    }
    return block + header_bytes;
}

void operator delete(void* memory) noexcept {
    using namespace chimp::bench;
    if (memory != nullptr) {
        std::byte* block = static_cast<std::byte*>(memory) - header_bytes;
        std::size_t size = 0;
        std::memcpy(&size, block, sizeof size);
        heap().held -= size;
        std::free(block); // NOLINT(cppcoreguidelines-no-malloc): it came from malloc, above.
    }
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}
