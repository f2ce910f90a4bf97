#include "chimp/i18n/translator.hpp"
#include "chimp/unicode/unicode.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

constexpr i18n::Translator english;
constexpr i18n::Translator pseudo(i18n::pseudo_language);

TEST_CASE("English fills in a message, and chooses its form by the count") {
    CHECK(english("Step {} of {}", 2, 5) == "Step 2 of 5");
    CHECK(english.in_context("verb", "Deal") == "Deal");
    CHECK(english(i18n::message("by {}"), "Ann") == "by Ann");
    CHECK(english.plural("{} move", "{} moves", 0) == "0 moves");
    CHECK(english.plural("{} move", "{} moves", 1) == "1 move");
    CHECK(english.plural("{} move in {}", "{} moves in {}", 4'000'000, "all") ==
          "4,000,000 moves in all");
}

TEST_CASE("the pseudo-language changes a message, but never what is filled into it") {
    CHECK(pseudo("Undo") == "[Ûñďö]");
    CHECK(pseudo("by {}", "Ann {}") == "[bý Ann {}]");
    CHECK(pseudo("{0:x}{1}", 255, "a") == "[ffa]");
    CHECK(pseudo(i18n::Message{}).empty());
}

TEST_CASE("a message in the pseudo-language is 40% longer") {
    const std::string_view text = GENERATE("Fewest", "Solve my board", "It is so, is it? No... no!",
                                           "Give each colour a tube of its own, one at a time.");
    const std::size_t longer = unicode::graphemes(pseudo(i18n::message(text))).size();
    CHECK(longer == (text.size() * 14 + 9) / 10);
}

} // namespace
} // namespace chimp::test
