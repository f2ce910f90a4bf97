#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "chimp/i18n/translator.hpp"
#include "files/levels.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {

TEST_CASE("Printable text has nothing that a terminal would obey") {
    CHECK(files::printable("é猿🐵 👩\u200D🔬") == "é猿🐵 👩\u200D🔬");
    CHECK(files::printable("a\x1B]0;b\a\x7F\xC2\x9Bz") == "a]0;bz");
    CHECK(files::printable("\x1B[1;32mgreen\x1B[0m") == "green");
    CHECK(files::printable("a\tb\r\nc\u2028d") == "a b  c d");
    CHECK(files::printable("a\u202Eb\u202C\u2066c\u2069\u200F") == "abc");
    CHECK(files::printable(std::string("a\0b", 3)) == "ab");
}

TEST_CASE("Bytes that are not UTF-8 are shown as unknown, and never as other letters") {
    CHECK(files::printable("caf\xE9.json") == "caf\uFFFD.json");
    CHECK(files::printable("\xC0\x9B") == "\uFFFD");         // An overlong encoding of ESC.
    CHECK(files::printable("\xED\xA0\x80") == "\uFFFD");     // A surrogate.
    CHECK(files::printable("\xF5\x80\x80\x80") == "\uFFFD"); // A value above U+10FFFF.
    CHECK(files::printable("\xE2\x82") == "\uFFFD");         // A truncated sequence.
}

TEST_CASE("Text is cut between characters") {
    CHECK(files::code_point_count("é猿🐵") == 3);
    CHECK(files::shortened("猿猿猿猿猿", 5) == "猿猿猿猿猿");
    CHECK(files::shortened("猿猿猿猿猿猿", 5) == "猿猿...");
    CHECK(files::shortened("abc", 2) == "..");
    CHECK(files::shortened("ne\u0301e plus", 5) == "ne\u0301...");
}

TEST_CASE("Counts read as they are spoken") {
    CHECK(files::counted(1, "move") == "1 move");
    CHECK(files::counted(999, "move") == "999 moves");
    CHECK(i18n::with_commas(1000) == "1,000");
    CHECK(i18n::with_commas(123'456'789) == "123,456,789");
}

TEST_CASE("A level's name never becomes a path outside its folder") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"Round the corner!", "round-the-corner"},
        {"Don't panic", "dont-panic"},
        {"Café 猿", "café-猿"},
        {"CAFE\u0301", "caf\u00E9"},
        {"Ёлка", "ёлка"},
        {"हिन्दी", "हिन्दी"},
        {"\u0301 🐵 com¹", "com"},
        {"../../up", "up"},
        {"C:\\a\\b", "c-a-b"},
        {"/", "level"},
        {"..", "level"},
        {"", "level"},
        {".hidden. ", "hidden"},
        {"--help", "help"},
        {"a\u2215b\x1B?*", "a-b"},
        {"a\uFF0Fb\uFF3Cc", "a-b-c"},
        {"NUL", "nul-level"},
        {"com1.", "com1-level"},
        {"con.txt", "con-txt"},
        {repeated("猿", 500), repeated("猿", 20)},
    };
    for (const auto& [name, safe] : cases) {
        CHECK(files::safe_file_name(name) == safe);
    }
}

TEST_CASE("A new file's name differs from those beside it on every file system") {
    const Scratch scratch;
    put_file(scratch / u8"Ёлка.json", one_roll);
    put_file(scratch / u8"cafe\u0301.json", one_roll);
    const auto wanted = [&](std::string_view name) {
        return scratch / files::json_file_name(name);
    };
    CHECK(files::name_of(files::unused_path(wanted("ёлка"))) == "ёлка-2.json");
    CHECK(files::name_of(files::unused_path(wanted("Caf\u00E9"))) == "caf\u00E9-2.json");
    CHECK(files::unused_path(wanted("ель")) == wanted("ель"));
    CHECK(file_bytes(files::as_on_disk(wanted("ёлка"))) == one_roll);
    CHECK(files::as_on_disk(wanted("ель")) == wanted("ель"));
}

TEST_CASE("A path keeps its text") {
    CHECK(files::to_path("é猿🐵.json") == std::filesystem::path(u8"é猿🐵.json"));
    CHECK(files::to_text(u8"é猿🐵.json") == "é猿🐵.json");
}

} // namespace chimp::test
