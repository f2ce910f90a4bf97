#pragma once

#include "chimp/draw/pixels.hpp"
#include "shading.hpp"

namespace chimp::draw {

/// Blending weights are fixed-point numbers, in which this value means fully opaque.
inline constexpr Pixel full_weight = 256;

inline Pixel* row_of(Target target, int y) {
    return target.pixels + std::ptrdiff_t{y} * (target.pitch / int{sizeof(Pixel)});
}

constexpr Pixel truncated(float value) {
    return static_cast<Pixel>(static_cast<int>(value));
}

/// `rounding`, from 0 to just under 1, is added before truncation. Varying it dithers the colour.
constexpr Pixel opaque_pixel(Rgba colour, float rounding = 0.5F) {
    return 0xFF000000U | truncated(colour.red * 255 + rounding) << 16U |
           truncated(colour.green * 255 + rounding) << 8U | truncated(colour.blue * 255 + rounding);
}

constexpr Pixel weight_of(float opacity) {
    return truncated(opacity * full_weight + 0.5F);
}

/// Blends two channels with each multiplication. Over a clear pixel the result is premultiplied.
constexpr Pixel blended(Pixel under, Pixel over, Pixel weight) {
    constexpr Pixel pair = 0x00FF00FFU;
    constexpr Pixel half = 0x00800080U;
    const Pixel rest = full_weight - weight;
    const Pixel red_blue = (under & pair) * rest + (over & pair) * weight + half;
    const Pixel alpha_green = (under >> 8U & pair) * rest + (over >> 8U & pair) * weight + half;
    return (red_blue >> 8U & pair) | (alpha_green & ~pair);
}

inline void fill_span(Pixel* first, Pixel* last, Pixel colour, Pixel weight) {
    if (weight == full_weight) {
        std::fill(first, last, colour);
    } else if (weight > 0) {
        std::transform(first, last, first,
                       [=](Pixel under) { return blended(under, colour, weight); });
    }
}

} // namespace chimp::draw
