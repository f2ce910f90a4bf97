#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

namespace chimp {

/// A set of primaries, one bit each.
enum class Colour : std::uint8_t { none, red, yellow, orange, blue, purple, green, mud };

inline constexpr std::array primaries{Colour::red, Colour::yellow, Colour::blue};

/// Every colour a ball or a ring can have.
inline constexpr auto colours = [] {
    std::array<Colour, (1U << primaries.size()) - 1> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = static_cast<Colour>(i + 1);
    }
    return all;
}();

constexpr unsigned bits(Colour colour) {
    return static_cast<unsigned>(colour);
}

constexpr Colour shared(Colour a, Colour b) {
    return static_cast<Colour>(bits(a) & bits(b));
}

constexpr bool can_mix(Colour a, Colour b) {
    return shared(a, b) == Colour::none;
}

constexpr Colour mix(Colour a, Colour b) {
    return static_cast<Colour>(bits(a) | bits(b));
}

constexpr bool holds(Colour colour, Colour part) {
    return shared(colour, part) == part;
}

constexpr Colour without(Colour colour, Colour part) {
    return static_cast<Colour>(bits(colour) & ~bits(part));
}

constexpr int primary_count(Colour colour) {
    return std::popcount(bits(colour));
}

constexpr bool is_primary(Colour colour) {
    return primary_count(colour) == 1;
}

std::string_view name(Colour colour);
char letter(Colour colour);

/// Takes either letter case.
std::optional<Colour> colour_from_letter(char letter);

} // namespace chimp
