#pragma once

#include "chimp/i18n/language.hpp"

#include <fmt/core.h>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Every text that a player reads is one whole message, which passes through a Translator named
// `tr`. scripts/messages has xgettext find the messages by the names of these functions.

namespace chimp::i18n {

/// A message that is kept in a table, or passed on, and translated later.
struct Message {
    std::string_view text;
    std::string_view context;

    friend constexpr bool operator==(const Message&, const Message&) = default;
};

constexpr Message message(std::string_view text) {
    return {text};
}

/// The context tells a translator which sense of a short or ambiguous text is meant.
constexpr Message message_in(std::string_view context, std::string_view text) {
    return {text, context};
}

/// Writes a number for a text that stays in English, as in "4,000,000".
std::string with_commas(std::uint64_t number);

/// Translates messages, and fills in their {} placeholders as fmt::format does. A message stays in
/// English if its translation is missing, or has other placeholders.
class Translator {
public:
    constexpr Translator() = default;
    constexpr explicit Translator(const Language& language) : language_(language) {}

    const Language& language() const { return language_; }

    /// Writes a number with its thousands separated.
    std::string number(std::uint64_t value) const;

    /// Joins the items of a list with the language's comma.
    std::string list(const std::vector<std::string>& items) const;

    template <class... Values>
    std::string operator()(fmt::format_string<const Values&...> text,
                           const Values&... values) const {
        return (*this)(message(view_of(text)), values...);
    }

    template <class... Values>
    std::string operator()(Message marked, const Values&... values) const {
        return fmt::vformat(translated(marked), fmt::make_format_args(values...));
    }

    template <class... Values>
    std::string in_context(std::string_view context, fmt::format_string<const Values&...> text,
                           const Values&... values) const {
        return (*this)(message_in(context, view_of(text)), values...);
    }

    /// Chooses the form by the count, which must not be negative and fills the first placeholder.
    template <std::integral Count, class... Values>
    std::string plural(fmt::format_string<std::string, const Values&...> one,
                       fmt::format_string<std::string, const Values&...> many, Count count,
                       const Values&... values) const {
        const auto whole = static_cast<std::uint64_t>(count);
        const std::string digits = number(whole);
        return fmt::vformat(translated_plural(view_of(one), view_of(many), whole),
                            fmt::make_format_args(digits, values...));
    }

private:
    static std::string_view view_of(fmt::string_view text) { return {text.data(), text.size()}; }

    std::string translated(Message marked) const;
    std::string translated_plural(std::string_view one, std::string_view many,
                                  std::uint64_t count) const;
    std::string untranslated(std::string_view text) const;

    Language language_;
};

/// Returns the language's name for itself, such as "Deutsch".
std::string own_name(const Language& language);

} // namespace chimp::i18n
