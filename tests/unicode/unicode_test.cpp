#include "chimp/unicode/unicode.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using namespace std::string_view_literals;

/// Returns the decoded text, followed by "!" if an invalid byte ended it.
std::string decoded(std::string_view bytes) {
    const unicode::DecodedText result = unicode::decode(bytes);
    return result.text + (result.is_whole ? "" : "!");
}

TEST_CASE("Characters of every length are decoded") {
    CHECK((unicode::code_points("aé→🐒") == U"aé→🐒"));
    CHECK(unicode::utf8_of(U"aé→🐒") == "aé→🐒");
}

TEST_CASE("A file is UTF-8, unless its byte order mark says UTF-16") {
    CHECK(decoded("").empty());
    CHECK(decoded("é猿") == "é猿");
    CHECK(decoded("\uFEFFé猿") == "é猿");
    CHECK(decoded("\xFF\xFE\xE9\x00\x3D\xD8\x35\xDC"sv) == "é🐵");
    CHECK(decoded("\xFE\xFF\x00\xE9\xD8\x3D\xDC\x35"sv) == "é🐵");
    CHECK(decoded("{\0}\0"sv) == "{\0}\0"sv);
}

TEST_CASE("Decoding stops at the first bad byte, and guesses nothing") {
    CHECK(decoded("Spa\xDF und") == "Spa!");
    CHECK(decoded("\uFEFFété \x80") == "été !");
    CHECK(decoded("a\xC0\x9B") == "a!");                         // An escape, in too many bytes.
    CHECK(decoded("a\xED\xA0\x80") == "a!");                     // A surrogate.
    CHECK(decoded("a\xF5\x80\x80\x80") == "a!");                 // Past the last code point.
    CHECK(decoded("a\xE2\x82") == "a!");                         // Cut short.
    CHECK(decoded("\xFE\xFF\x73\x3F\xD8\x3D\x73\x3F") == "猿!"); // Half of a surrogate pair.
    CHECK(decoded("\xFE\xFF\x73\x3F\x73") == "猿!");
}

TEST_CASE("Texts that differ only in case or normal form fold to the same") {
    CHECK(unicode::composed("Cafe\u0301") == "Caf\u00E9");
    CHECK(unicode::folded("CAFE\u0301") == "caf\u00E9");
    CHECK(unicode::folded("Ёлка") == "ёлка");
    CHECK(unicode::folded("Straße") == unicode::folded("STRASSE"));
    CHECK(unicode::folded("A\xFF\0b"sv) == "a\uFFFD\0b"sv);
}

TEST_CASE("A grapheme is a letter with its accents, a flag or a joined emoji") {
    using Parts = std::vector<std::string_view>;
    CHECK(unicode::graphemes("").empty());
    CHECK(unicode::graphemes("e\u0301q\u0323\u0307x") == Parts{"e\u0301", "q\u0323\u0307", "x"});
    CHECK(unicode::graphemes("🇩🇪🇫🇷👩\u200D🔬") == Parts{"🇩🇪", "🇫🇷", "👩\u200D🔬"});
    CHECK(unicode::graphemes("a\xFFz") == Parts{"a", "\xFF", "z"});
}

TEST_CASE("Emoji and East Asian letters take two columns, and accents none") {
    CHECK(unicode::columns("red") == 3);
    CHECK(unicode::columns("e\u0301") == 1);
    CHECK(unicode::columns("猿🔴⚪") == 6);
}

} // namespace
} // namespace chimp::test
