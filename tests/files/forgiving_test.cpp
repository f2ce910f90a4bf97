#include "files/levels.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

constexpr std::string_view clean_file = R"~({
  "name": "Café – 2",
  "par": 7,
  "board": [
    "y   .  b",
    "[r] ~r (g)"
  ]
}
)~";

std::string clean_file_with(std::string_view part, std::string_view instead) {
    std::string text(clean_file);
    REQUIRE(text.find(part) != std::string::npos);
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos;
         at += instead.size()) {
        text.replace(at, part.size(), instead);
    }
    return text;
}

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

void check_same_as_clean(const std::string& bytes) {
    CAPTURE(bytes);
    const files::LevelReading reading = files::parse_level(bytes);
    CHECK(listed(reading.errors).empty());
    CHECK(listed(reading.warnings).empty());
    CHECK(reading.level ==
          files::Level{.puzzle = puzzle({"y . b", "[r] ~r (g)"}), .name = "Café – 2", .par = 7});
}

} // namespace

TEST_CASE("A file as people save it gives the same level as a clean one") {
    const std::vector<std::pair<std::string, std::string>> changes{
        {"{", "{"},
        {"{", "\xEF\xBB\xBF{"},
        {"é –", "\\u00e9 \\u2013"},
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"}\n", "}\n\x1A"},
        {"}\n", std::string("}\0\0", 3)},
        {"  ", "\t"},
        {"y   .  b", "y\\t.\\tb"},
        {"  ", "\u00A0"},
        {"y   .  b", " y\u3000.\u200B b "},
        {"[r] ~r (g)", "[R] ~R (G)"},
        {"\"board\"", "\"Board\""},
        {"\"par\"", "\"PAR\""},
        {"7,", "7, // it's \"seven\" [\n"},
        {"7,", "/* 6,\n // */ 7,"},
        {"}\n", "} // the end"},
        {"(g)\"", "(g)\", /* more? */"},
        {"  ]", "  ],"},
        {"b\",", "b\", \"\", \"  \","},
        {"7", "\"7\""},
        {"7", "\" 7 \""},
        {"7", "7.0"},
        {"7", "\"7.0\""},
        {"7", "7, \"author\": null, \"tip\": null, \"format\": null, \"dealt\": null"},
        {"7", "7, \"format\": \"1\""},
        {"7", "7, \"format\": 1.0, \"tip\": \" \""},
    };
    for (const auto& [part, instead] : changes) {
        check_same_as_clean(clean_file_with(part, instead));
    }
}

TEST_CASE("A level copied from Markdown may keep its fence") {
    check_same_as_clean("```json\n" + std::string(clean_file) + "```\n");
    check_same_as_clean("```" + std::string(clean_file) + "```");
}

TEST_CASE("UTF-16 is read in the byte order that its mark gives") {
    const std::u16string text =
        uR"~({"name": "Café – 2", "par": 7, "board": ["y . b", "[r] ~r (g)"]})~";
    for (const bool big_endian : {false, true}) {
        check_same_as_clean(utf16_bytes(u'\uFEFF' + text, big_endian));
    }
    const std::u16string monkey = uR"~({"name": "🐵", "board": ["r (r)"]})~";
    CHECK(files::parse_level(utf16_bytes(u'\uFEFF' + monkey, false)).level.value().name == "🐵");
}

TEST_CASE("Any other encoding is refused, with its place and how to save it") {
    const std::u16string plain = uR"~({"board": ["r (r)"]})~";
    const std::vector<std::pair<std::string, std::string>> cases{
        {file_bytes("tests/files/fixtures/cp1251.json"), "f:2:12: "},
        {file_bytes("tests/files/fixtures/stray-byte.json"), "f:3:13: "},
        {clean_file_with("é –", "\xE9 \x96"), "f:2:15: "},
        {"\uFEFF{\r\n\r\n  // é \x80", "f:3:8: "},
        {utf16_bytes(plain, false), "f:1:2: "},
        {utf16_bytes(plain, true), "f:1:1: "},
        {utf16_bytes(u"\uFEFF{\n\"\xD83D\"", false), "f:2:2: "},
    };
    for (const auto& [bytes, place] : cases) {
        const files::LevelReading reading = files::parse_level(bytes);
        CHECK_FALSE(reading.draft);
        CHECK(listed(reading.errors) ==
              place + "this is not UTF-8 text: open the file in a text editor, choose Save As, and "
                      "set the encoding to UTF-8\n");
    }
}

TEST_CASE("Only the board is required") {
    const files::Level level =
        files::parse_level(R"~({"board": ["r (r)"], "par": null})~", "my-file").level.value();
    CHECK(level == files::Level{.puzzle = puzzle({"r (r)"}), .name = "my-file"});
}

TEST_CASE("A name may be a number") {
    CHECK(files::parse_level(clean_file_with("\"Café – 2\"", "2048")).level.value().name == "2048");
}

TEST_CASE("Comments are noticed, and what only looks like one is text") {
    CHECK_FALSE(files::parse_level(clean_file).had_comments);
    CHECK(files::parse_level(clean_file_with("7,", "7, // seven")).had_comments);

    const files::LevelReading reading =
        files::parse_level(clean_file_with("Café", "a//b /* “c” */ \\\",]"));
    const std::string expected = "a//b /* “c” */ \",] – 2";
    CHECK_FALSE(reading.had_comments);
    CHECK(reading.level.value().name == expected);
}

TEST_CASE("Control characters are left out of a level's text") {
    const files::LevelReading reading =
        files::parse_level(clean_file_with("Café", "a\\u001b[2J\\nb\\u202ec"));
    CHECK(reading.level.value().name == "a[2J bc – 2");
    CHECK_THAT(listed(reading.warnings), mentions("f:2:11: \"name\" has control characters"));
}

} // namespace chimp::test
