#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chimp::i18n {

/// A language of the game. The build makes one from each file in po/.
struct Language {
    std::string_view code = "en"; ///< The name of its .po file, such as "de" or "pt_BR".
    std::string_view catalogue;   ///< The bytes of its .mo file, or none for English.

    /// The font families to try first for letters that the game's own fonts lack, between commas.
    std::string_view fonts;

    /// Returns which of a message's plural forms suits a count.
    std::size_t (*plural_form)(std::uint64_t count) = nullptr;

    friend constexpr bool operator==(const Language& a, const Language& b) {
        return a.code == b.code;
    }
};

inline constexpr Language english;

/// English in brackets, accented and 40% longer, for testing layouts.
inline constexpr Language pseudo_language{"pseudo"};

/// Lists the languages that a player can choose. English is first, and the rest go by their codes.
std::span<const Language> languages();

/// Says how well one code can stand for another: 2 if they are the same, 1 if only their regions
/// differ, as in "de" and "de_AT", and else 0. Letter case does not matter, and "-" is "_".
int closeness(std::string_view a, std::string_view b);

/// Returns the closest language, if there is any that is close.
std::optional<Language> language_for(std::string_view code);

/// Returns the language of the first code that has one, or else English.
Language preferred_language(std::span<const std::string> codes);

} // namespace chimp::i18n
