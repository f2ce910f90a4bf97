#include "chimp/rules/colour.hpp"

namespace chimp {

std::string_view name(Colour colour) {
    constexpr std::array<std::string_view, colours.size() + 1> names{
        "none", "red", "yellow", "orange", "blue", "purple", "green", "mud"};
    return names[bits(colour)];
}

char letter(Colour colour) {
    return name(colour).front();
}

std::optional<Colour> colour_from_letter(char letter) {
    for (const Colour colour : colours) {
        const char small = chimp::letter(colour);
        if (letter == small || letter == small - 'a' + 'A') {
            return colour;
        }
    }
    return std::nullopt;
}

} // namespace chimp
