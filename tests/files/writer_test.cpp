#include "files/levels.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {

TEST_CASE("A level is written aligned, a row a line") {
    const files::Level level{.puzzle = puzzle({"y . b", "[r] # ~", ". . (g)"}),
                             .name = "Round the corner",
                             .par = 2,
                             .dealt = files::DealInputs{1, 42, "easy"},
                             .schema = "../level.schema.json"};
    const std::string expected = R"~({
  "$schema": "../level.schema.json",
  "format": 1,
  "name": "Round the corner",
  "par": 2,
  "dealt": {"version": 1, "seed": 42, "difficulty": "easy"},
  "board": [
    "y   . b",
    "[r] # ~",
    ".   . (g)"
  ]
}
)~";
    CHECK(files::level_text(level) == expected);
}

TEST_CASE("Only a board with white or black is written as format 2") {
    for (const char* row : {"w (r)", "r (rk)", "r [w] (r)"}) {
        CHECK_THAT(files::level_text({puzzle({row})}), mentions(R"("format": 2)"));
    }
    const files::LevelReading plain = files::parse_level(R"~({"format": 2, "board": ["r (r)"]})~");
    CHECK(plain.warnings.empty());
    CHECK_THAT(files::level_text(plain.level.value()), mentions(R"("format": 1)"));

    const files::LevelReading stale = files::parse_level(R"~({"format": 1, "board": ["w (w)"]})~");
    CHECK(stale.level.has_value());
    CHECK_THAT(listed(stale.warnings), mentions(R"(f:1:12: the board has white or black)"));
}

TEST_CASE("Any level, and any draft, survives its file") {
    const Words texts{"", "Plain", "\"Quoted\" \\ // /* */", "é猿🐵 “curly”", " ../..\\x ", "null"};
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        files::Level level{seed % 2 == 0 ? random_puzzle(seed) : any_board(seed), texts[seed % 6],
                           texts[seed / 6 % 6], texts[seed / 36 % 6]};
        if (seed % 3 == 0) {
            level.par = static_cast<int>(seed) + 1;
            level.dealt = files::DealInputs{2, ~std::uint64_t{seed}, "hard", seed % 2 == 0 ? 3 : 5};
            level.extras = {{"Z \"\n", "[1, {\"a\": null}]"}, {"", "1e-400"}};
        }
        const std::string text = files::level_text(level);
        CAPTURE(text);
        const files::LevelReading reading = files::parse_level(text);
        CHECK(reading.draft == level);
        CHECK(reading.level.has_value() == files::flaws(level.puzzle).empty());
    }
}

TEST_CASE("Unknown keys are written back in their order, digit for digit") {
    const std::string before =
        "{\"Zoo\": 123456789012345678901234567890.10, \"board\": [\"r (r)\"],\n"
        "  \"notes\": {\n    \"a\": \"x\ty\", // why\n  }, \"dealt\": 5}";
    const std::string kept = "  \"Zoo\": 123456789012345678901234567890.10,\n"
                             "  \"notes\": {\n    \"a\": \"x\\ty\"\n  },\n  \"dealt\": 5,\n";
    files::Level level = files::parse_level(before).level.value();
    CHECK_THAT(files::level_text(level), mentions(kept));

    level.dealt = files::DealInputs{1, 2, "easy"};
    CHECK(files::parse_level(files::level_text(level)).level.value().dealt == level.dealt);
}

TEST_CASE("A level on the disk takes its name from its file if it has none") {
    const Scratch scratch;
    const std::filesystem::path path = scratch / u8"new folder/猿 one.json";
    REQUIRE_FALSE(files::write_level(path, {puzzle({"r (r)"})}));
    CHECK(files::read_level(path).level.value().name == "猿 one");
    CHECK(listed(files::read_level(scratch / "none.json").errors) == "f: there is no such file\n");
}

TEST_CASE("A level that could not be read again is not written") {
    const Scratch scratch;
    const files::Level level{.puzzle = puzzle({"r (r)"}), .tip = repeated("é", 600'000)};
    CHECK_THAT(files::write_level(scratch / "a.json", level).value(), mentions("1 MiB"));
    CHECK(std::filesystem::is_empty(scratch.path()));
}

} // namespace chimp::test
