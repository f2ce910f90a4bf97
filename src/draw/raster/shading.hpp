#pragma once

#include "chimp/ui/geometry.hpp"

#include <cstdint>

namespace chimp::draw {

using ui::Point;
using ui::Rect;

/// Clamps a value to the range from 0 to 1. NaN becomes 0.
constexpr float saturate(float value) {
    const float floored = value > 0 ? value : 0;
    return floored < 1 ? floored : 1;
}

constexpr float between(float from, float to, float amount) {
    return from + (to - from) * amount;
}

/// A colour whose channels run from 0 to 1. Its alpha is not premultiplied.
struct Rgba {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;

    friend constexpr bool operator==(const Rgba&, const Rgba&) = default;
};

constexpr Rgba rgb(std::uint32_t hex) {
    const auto amount = [hex](unsigned shift) {
        return static_cast<float>((hex >> shift) & 0xFFU) / 255;
    };
    return {amount(16), amount(8), amount(0)};
}

inline constexpr Rgba white = rgb(0xFFFFFF);
inline constexpr Rgba black = rgb(0x000000);

constexpr Rgba between(Rgba from, Rgba to, float amount) {
    return {between(from.red, to.red, amount), between(from.green, to.green, amount),
            between(from.blue, to.blue, amount), between(from.alpha, to.alpha, amount)};
}

constexpr Rgba lighter(Rgba colour, float amount) {
    return between(colour, {1, 1, 1, colour.alpha}, amount);
}

constexpr Rgba darker(Rgba colour, float amount) {
    return between(colour, {0, 0, 0, colour.alpha}, amount);
}

constexpr Rgba faded(Rgba colour, float opacity) {
    return {colour.red, colour.green, colour.blue, colour.alpha * saturate(opacity)};
}

/// Returns the brightness of a colour in greyscale, by the Rec. 601 weights.
constexpr float luma(Rgba colour) {
    return 0.299F * colour.red + 0.587F * colour.green + 0.114F * colour.blue;
}

/// How a shape is filled: with one colour, or with a gradient from `first` to `last`.
struct Shading {
    enum class Type : std::uint8_t { solid, linear, radial };

    Type type = Type::solid;
    Rgba first;
    Rgba last;
    Point origin;
    Point extent; ///< A linear gradient's vector from `origin`, or a radial gradient's two radii.
    float first_stop = 0; ///< The fraction of the radius at which `first` begins to change.

    constexpr Shading(Rgba colour) : first(colour), last(colour) {}

    friend constexpr bool operator==(const Shading&, const Shading&) = default;
};

constexpr Shading linear(Point from, Rgba first, Point to, Rgba last) {
    Shading shading = first;
    shading.type = Shading::Type::linear;
    shading.last = last;
    shading.origin = from;
    shading.extent = to - from;
    return shading;
}

constexpr Shading vertical(Rect box, Rgba top, Rgba bottom) {
    return linear({box.x, box.y}, top, {box.x, box.bottom()}, bottom);
}

constexpr Shading radial(Point centre, Point radii, Rgba inner, Rgba outer, float first_stop = 0) {
    Shading shading = linear(centre, inner, centre, outer);
    shading.type = Shading::Type::radial;
    shading.extent = radii;
    shading.first_stop = first_stop;
    return shading;
}

} // namespace chimp::draw
