#include "chimp/modes/colour_words.hpp"

#include "chimp/i18n/translator.hpp"
#include "chimp/sort/tints.hpp"
#include "chimp/unicode/unicode.hpp"

#include <algorithm>
#include <array>

namespace chimp::modes {
namespace {

using i18n::message_in;

// TRANSLATORS: In the context "colour words", list every word that someone might use for this
// colour when they type a Ball Sort board, with spaces between them. Write each as one word.
constexpr std::array tint_messages{
    message_in("colour words", "red"),      message_in("colour words", "yellow"),
    message_in("colour words", "blue"),     message_in("colour words", "green"),
    message_in("colour words", "orange"),   message_in("colour words", "purple"),
    message_in("colour words", "pink"),     message_in("colour words", "cyan"),
    message_in("colour words", "brown"),    message_in("colour words", "white"),
    message_in("colour words", "lime"),     message_in("colour words", "black"),
    message_in("colour words", "grey"),     message_in("colour words", "navy"),
    message_in("colour words", "teal"),     message_in("colour words", "magenta"),
    message_in("colour words", "olive"),    message_in("colour words", "maroon"),
    message_in("colour words", "lavender"), message_in("colour words", "beige")};
static_assert(tint_messages.size() == sort::max_colours);

/// Returns the English name of the tint that the label names in this language, if it names one.
std::optional<std::string_view> tint_in(const i18n::Language& language, const std::string& label) {
    std::string word = ' ' + unicode::folded(label) + ' ';
    std::erase(word, '_');
    for (const i18n::Message tint : tint_messages) {
        const std::string words = ' ' + unicode::folded(i18n::Translator(language)(tint)) + ' ';
        if (words.find(word) != std::string::npos) {
            return tint.text;
        }
    }
    return std::nullopt;
}

} // namespace

sort::Labels in_english(sort::Labels labels) {
    const auto labels_known_in = [&](const i18n::Language& language) {
        return std::ranges::count_if(labels, [&](const std::string& label) {
            return language == i18n::english ? sort::tint_named(label).has_value()
                                             : tint_in(language, label).has_value();
        });
    };
    const i18n::Language language = std::ranges::max(i18n::languages(), {}, labels_known_in);
    for (std::string& label : labels) {
        if (const auto tint = language == i18n::english ? std::nullopt : tint_in(language, label)) {
            label = *tint;
        }
    }
    return labels;
}

} // namespace chimp::modes
