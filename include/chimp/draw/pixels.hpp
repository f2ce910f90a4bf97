#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace chimp::draw {

/// A colour packed as 0xAARRGGBB.
using Pixel = std::uint32_t;

/// A rectangle of whole pixels.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    friend constexpr bool operator==(const Area&, const Area&) = default;
};

constexpr Area overlap(Area a, Area b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    const Area both{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
    return both.empty() ? Area{} : both;
}

/// A pixel buffer to paint into, such as a window's. The Target does not own the memory.
struct Target {
    Pixel* pixels = nullptr;
    int width = 0;
    int height = 0;
    int pitch = 0; ///< The number of bytes from one row to the next, a multiple of four.

    friend constexpr bool operator==(const Target&, const Target&) = default;
};

/// A pixel buffer that owns its memory. The rows run from top to bottom, with no padding.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Image() = default;
    Image(int across, int down)
        : width(across), height(down), pixels(static_cast<std::size_t>(across) * down) {}

    Target target() { return {pixels.data(), width, height, width * int{sizeof(Pixel)}}; }

    friend bool operator==(const Image&, const Image&) = default;
};

} // namespace chimp::draw
