#pragma once

#include <fmt/core.h>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

// Every text that a player reads is one whole message, which passes through a Translator named
// `tr`. scripts/messages has xgettext find the messages by the names of these functions.

namespace chimp::i18n {

enum class Language : std::uint8_t {
    english,
    pseudo, ///< English in brackets, accented and 40% longer, for testing layouts.
};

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

/// With its thousands separated, as in "4,000,000".
std::string with_commas(std::uint64_t number);

/// Translates messages, and fills in their {} placeholders as fmt::format does.
class Translator {
public:
    constexpr Translator() = default;
    constexpr explicit Translator(Language language) : language_(language) {}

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
        return (*this)(message(view_of(count == 1 ? one : many)),
                       with_commas(static_cast<std::uint64_t>(count)), values...);
    }

private:
    static std::string_view view_of(fmt::string_view text) { return {text.data(), text.size()}; }

    std::string translated(Message marked) const;

    Language language_ = Language::english;
};

} // namespace chimp::i18n
