#include "files/levels.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

/// The rows are on lines 2 and up, and their text begins in column 2.
std::string file_with(const Words& rows) {
    std::string text = "{\"board\": [\n";
    for (const std::string& row : rows) {
        text += '"' + row + "\",\n";
    }
    return text + "]}";
}

/// The keys start at the beginning of line 2.
std::string file_with_keys(const std::string& keys) {
    return "{\"board\": [\"r (r)\"],\n" + keys + '}';
}

void check_only_error(const std::string& text, const std::string& expected) {
    const files::LevelReading reading = files::parse_level(text);
    CAPTURE(text.substr(0, 200), listed(reading.errors));
    CHECK_FALSE(reading.level);
    CHECK(reading.errors.size() == 1);
    CHECK_THAT(listed(reading.errors), mentions(expected));
}

using Expectations = std::vector<std::pair<std::string, std::string>>;

} // namespace

TEST_CASE("An unknown cell is named, with what would be right") {
    const Expectations cases{
        {"[g]", "a filter is r, y, b, w or k"},
        {"[rw]", "a filter is r, y, b, w or k"},
        {"[red]", "a filter is r, y, b, w or k"},
        {"(x)", "a ring is r, y, o, b, p, g or m"},
        {"{g}", "a ring is"},
        {"Red", "a ball is one letter, so write r"},
        {"black", "a ball is one letter, so write k"},
        {"Pink", "a ball is written in letters, so write rw"},
        {"(bw)rk", "write \"rk(bw)\" for one cell"},
        {"rwbw", "put spaces between cells, as in \"rw bw\""},
        {"(g)r", "write \"r(g)\" for one cell"},
        {"r~", "write \"~r\" for one cell"},
        {"#(g)", "a ring lies only on floor or ice"},
        {"~[r]", "a filter or a wall cannot stand on ice"},
        {".,", "only spaces go between cells"},
        {"?", "floor is . and a wall #"},
    };
    for (const auto& [cell, advice] : cases) {
        std::string expected = "f:3:4: unknown cell \"" + cell;
        expected += "\" at b2: " + advice;
        check_only_error(file_with({"r (r)", ". " + cell}), expected);
    }
}

TEST_CASE("A column counts characters as a text editor shows them") {
    check_only_error(file_with({"r\u00A0(r)\\t\\u002e x"}), "f:2:16: unknown cell \"x\" at d1");
    check_only_error("\xEF\xBB\xBF{\r\n\r\n\"name\": \"é🐵\", \"board\": [\"r (r) x\"]}", "f:3:32:");
    CHECK_THAT(listed(files::parse_level(file_with({"r (r) \\ud83d\\udc35 x"})).errors),
               mentions("f:2:21: unknown cell \"x\""));
}

TEST_CASE("A row typed without spaces is shown with them") {
    check_only_error(file_with({"r . . .", "~#.(g)"}),
                     "put spaces between cells, as in \"~ # . (g)\"");
}

TEST_CASE("The ragged row is the one that differs from most") {
    check_only_error(file_with({"r .", ". . .", ". . (r)"}),
                     "f:2:1: row 1 has 2 cells, but row 2 has 3");
    check_only_error(file_with({"r .", "", ". . (r)"}),
                     "f:4:6: row 2 has 3 cells, but row 1 has 2");
}

TEST_CASE("A board that is no level yet is an error, and still a draft") {
    const Expectations cases{{"r .", "no ring"},
                             {". (r)", "no ball"},
                             {"r(r) b", "already won"},
                             {"m m m m m o (r)", "17 primaries: the limit is 16"}};
    for (const auto& [row, message] : cases) {
        check_only_error(file_with({row}), message);
        CHECK(files::parse_level(file_with({row})).draft.value().puzzle == puzzle({row}));
    }
    CHECK(files::flaws(puzzle({"m m m m m r (r)"})).empty());
    CHECK_FALSE(files::parse_level(file_with({"r x"})).draft);
}

TEST_CASE("Every error of a file that parses is given at once, in order") {
    const files::LevelReading reading = files::parse_level(R"~({
"par": "seven",
"board": [
  "y . b",
  "[g] . x",
  ". ."],
"Par": 2, "nmae": "Typo"})~");
    std::vector<int> lines;
    lines.reserve(reading.errors.size());
    for (const files::Problem& problem : reading.errors) {
        lines.push_back(problem.line);
    }
    CHECK(lines == std::vector{2, 5, 5, 6, 6, 7});
    CHECK_THAT(reading.errors[4].message, mentions("no ring"));
    CHECK_THAT(listed(reading.warnings),
               mentions("f:7:11: unknown key \"nmae\": did you mean \"name\""));
}

TEST_CASE("A misspelt ring is not also a missing one") {
    for (const std::string ring : {"(x)", "(g", "g)", "{g}", "<g>"}) {
        check_only_error(file_with({"r " + ring}), "unknown cell");
    }
}

TEST_CASE("A wrong key or value is named") {
    const Expectations cases{
        {"\"tip\": \"a\",\n\"Tip\": \"b\"", "f:3:1: duplicate key \"Tip\": it is also on line 2"},
        {"\"x\": 1, \"x\": 1", "f:2:9: duplicate key \"x\""},
        {"\"par\": 7.5", "f:2:8: \"par\" is a whole number"},
        {"\"par\": 0", "1 or more"},
        {"\"par\": -3", "1 or more"},
        {"\"par\": 4294967297", "\"par\" is a whole number"},
        {"\"par\": true", "\"par\" is a whole number"},
        {"\"name\": [\"a\"]", "f:2:9: \"name\" is one line of text"},
        {"\"format\": 0", "\"format\" is 1"},
        {"\"par\": {}, \"format\": 3", "f:2:22: format 3 is newer than this game"},
    };
    for (const auto& [keys, message] : cases) {
        check_only_error(file_with_keys(keys), message);
    }
    check_only_error("{\"baord\": [\"r (r)\"]}",
                     "f:1:2: the level has no \"board\": rename \"baord\"");
    check_only_error("{\"name\": \"a\"}", "the level has no \"board\": add one");
    check_only_error("{\"board\": \"r (r)\"}", "\"board\" is a list of rows");
    check_only_error("{\"board\": [[\"r\", \"(r)\"]]}", "f:1:12: a row is one text");
    check_only_error("{\"board\": [\" \"]}", "the board has no rows");
    check_only_error("[\"r (r)\"]", "a level is an object");
}

TEST_CASE("An unknown key is only a warning, with a guess where one is near") {
    const Expectations cases{{"auther", "did you mean \"author\""},
                             {"Title", "did you mean \"name\""},
                             {"schema", "did you mean \"$schema\""},
                             {"music", "the game keeps it"}};
    for (const auto& [key, message] : cases) {
        const files::LevelReading reading = files::parse_level(file_with_keys('"' + key + "\": 1"));
        CHECK(reading.level);
        CHECK_THAT(listed(reading.warnings), mentions(message));
    }
}

TEST_CASE("Broken JSON is explained where it breaks") {
    const Expectations cases{
        {"", "f:1:1: the file is empty"},
        {"// soon\n", "the file is empty"},
        {"r . (r)", "f:1:1: this is not JSON"},
        {std::string("PK\3\4\0\0x", 7), "f:1:5: this is not UTF-8 text"},
        {"{“board”: []}", "f:1:2: this is a curly quote"},
        {"{\x93name\x94: 1}", "f:1:2: this is not UTF-8 text"},
        {"{\"name\": \"it’s”,\n}", "f:1:15: this is a curly quote"},
        {"{\"name\": \"it’s,\n}", "f:1:10: this text has no closing quote"},
        {"{'name': 1}", "f:1:2: JSON has no single quotes"},
        {"{name: 1}", "f:1:2: a key is due here, in double quotes: \"name\""},
        {"{\"name\": Big day}", "f:1:10: this is no JSON value"},
        {"{\"name\" 1}", "f:1:8: a colon is missing"},
        {"{\"name\": }", "f:1:10: the key has no value"},
        {"{\"par\": 12\n\"tip\": 1}", "f:1:11: a comma is missing"},
        {"{\"board\": [\"r\"\n\"(r)\"]}", "f:1:15: a comma is missing"},
        {"{\"board\": [\"r\",, \"(r)\"]}", "f:1:16: this comma is one too many"},
        {"{\"board\": [,]}", "f:1:12: this comma is one too many"},
        {"{\"board\": [\"r\"}", "f:1:15: this bracket does not match: close the list with ]"},
        {"{\"board\": [\"r\", \"par\": 1}", "a key cannot stand in a list"},
        {"{\"board\": [\"r\"]\n", "f:2:1: the file ends too soon: close the object with }"},
        {"{\"par\": 1} x", "f:1:12: the level has ended"},
        {"{\"tip\": \"say \"hi\"\"}", "f:1:14: this quote ends the text"},
        {"{\"tip\": \"C:\\levels\"}", "f:1:9: this text has a control character or a lone"},
        {"{\n# note\n}", "f:2:1: a comment begins with //"},
        {"{/* note }", "f:1:2: this comment never ends"},
    };
    for (const auto& [text, message] : cases) {
        check_only_error(text, message);
    }
}

TEST_CASE("Each limit is met exactly, and named when it is passed") {
    Words rows(max_side, repeated(". ", max_side));
    rows[0] = "r " + repeated(". ", max_side - 2) + "(r)";
    CHECK(files::parse_level(file_with(rows)).level);
    rows.push_back(rows.back());
    check_only_error(file_with(rows), "f:14:1: the board has 13 rows: the limit is 12 x 12");
    check_only_error(file_with({rows[0] + " ."}), "row 1 has 13 cells: the limit is 12 x 12");

    const auto nested = [](std::size_t depth) {
        return file_with_keys("\"x\": " + repeated("[", depth - 1) + repeated("]", depth - 1));
    };
    CHECK(files::parse_level(nested(32)).level);
    check_only_error(nested(33), "nested too deep: the limit is 32");
    check_only_error(nested(400'000), "nested too deep: the limit is 32");

    std::string padded = file_with({"r (r)"});
    padded.resize(files::max_level_bytes, ' ');
    CHECK(files::parse_level(padded).level);
    check_only_error(padded + ' ', "the limit is 1 MiB");
}

TEST_CASE("A file of nothing but faults gets a short answer") {
    const files::LevelReading reading =
        files::parse_level(file_with_keys(repeated("\"x\":1,", 5000)));
    CHECK(reading.errors.size() == 201);
    CHECK_THAT(reading.errors.back().message, mentions("there are more"));

    const std::string errors =
        listed(files::parse_level(file_with({repeated("r", 100'000)})).errors);
    CHECK(errors.size() < 400);
}

} // namespace chimp::test
