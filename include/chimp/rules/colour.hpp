#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chimp {

/// A set of primaries, one bit each. Mixes that contain white or black have no enumerator.
enum class Colour : std::uint8_t {
    none,
    red,
    yellow,
    orange,
    blue,
    purple,
    green,
    mud,
    white,
    black = 16,
};

inline constexpr std::array primaries{Colour::red, Colour::yellow, Colour::blue, Colour::white,
                                      Colour::black};
inline constexpr std::span hue_primaries = std::span(primaries).first<3>();
inline constexpr std::span neutrals = std::span(primaries).last<2>();

/// Every colour that a ball or a ring can have.
inline constexpr auto colours = [] {
    std::array<Colour, (1U << primaries.size()) - 1> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = static_cast<Colour>(i + 1);
    }
    return all;
}();

/// The colours without white or black.
inline constexpr std::span hues = std::span(colours).first<(1U << hue_primaries.size()) - 1>();

constexpr unsigned bits(Colour colour) {
    return static_cast<unsigned>(colour);
}

constexpr Colour shared(Colour a, Colour b) {
    return static_cast<Colour>(bits(a) & bits(b));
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

/// Returns the colour with its white and black removed.
constexpr Colour hue(Colour colour) {
    return shared(colour, Colour::mud);
}

constexpr Colour neutral_part(Colour colour) {
    return without(colour, Colour::mud);
}

constexpr bool is_mud(Colour colour) {
    return holds(colour, Colour::mud);
}

/// Returns the primaries that a ball of this colour cannot mix with. Mud refuses all of them.
constexpr Colour refused_by(Colour colour) {
    return is_mud(colour) ? colours.back() : colour;
}

constexpr bool can_mix(Colour a, Colour b) {
    return shared(refused_by(a), refused_by(b)) == Colour::none;
}

std::string_view name(Colour colour);

/// Returns the colour's letter in board pictures. The colour must be a hue, white or black.
char letter(Colour colour);

/// Spells any colour: the letter of its hue, then "w" if it has white, then "k" if it has black.
std::string letters(Colour colour);

/// Accepts the letter in upper or lower case.
std::optional<Colour> colour_from_letter(char letter);

/// Accepts the letters in any order, but refuses a repeated letter or a second hue.
std::optional<Colour> colour_from_letters(std::string_view text);

} // namespace chimp
