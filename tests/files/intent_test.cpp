#include "chimp/files/share.hpp"
#include "files/levels.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

files::LevelReading level_with(const std::string& keys) {
    return files::parse_level(R"~({"board": ["y . b (g)"], )~" + keys + '}');
}

} // namespace

TEST_CASE("A level's answer, needs and hint are read as people type them, and written back") {
    const files::LevelReading reading = level_with(
        R"("Answer": ["A1+C1", " c1-d1"], "needs": ["turn", "Mix", "mix"], "hint": "Who moves?")");
    const files::Level& level = reading.level.value();
    CHECK(reading.warnings.empty());
    CHECK(names_of(level.pins.answer) == Words{"a1+c1", "c1-d1"});
    CHECK(names_of(level.pins.needs) == Words{"mix", "turn"});
    CHECK(level.hint == "Who moves?");
    CHECK(files::parse_level(files::level_text(level)).level == level);
}

TEST_CASE("Anything else under those keys is a warning, and is kept") {
    const auto [keys, advice] =
        GENERATE(std::pair{R"("answer": "push it")", "a list of moves"},
                 std::pair{R"("answer": ["a1+c1", 7])", R"("7" is not understood)"},
                 std::pair{R"("needs": "mud")", R"(a list of techniques, as in ["mud"])"},
                 std::pair{R"("needs": ["luck"])", "meet, mix, mud"},
                 std::pair{R"("hint": ["a", "b"])", "one line of text"},
                 std::pair{R"("anwser": [])", R"(did you mean "answer")"});
    const files::LevelReading reading = level_with(keys);
    const files::Level& level = reading.level.value();
    CHECK_THAT(listed(reading.warnings), mentions(advice));
    CHECK(level.pins.empty());
    CHECK_THAT(files::level_text(level), mentions(keys));
}

TEST_CASE("A misspelt need switches no other off, and is written back") {
    const files::LevelReading reading = level_with(R"("needs": ["stoper", "mud"])");
    const files::Level& level = reading.level.value();
    CHECK(names_of(level.pins.needs) == Words{"mud"});
    CHECK(reading.pin_faults == reading.warnings);
    CHECK_THAT(files::level_text(level), mentions(R"("needs": ["mud", "stoper"])"));
    CHECK(files::parse_level(files::level_text(level)).level == level);
}

TEST_CASE("Moves travel after a share code, through a chat program too") {
    const Puzzle board = puzzle({"y . b (g)"});
    const std::string code = files::share_code(board);
    for (const std::string& text :
         {files::with_moves(code, {"a1+c1", "c1-d1"}), '`' + code + ":\na1+c1, c1\u2011d1`."}) {
        CAPTURE(text);
        CHECK(files::looks_like_code(text));
        CHECK(names_of(files::read_code(text).level.value().pins.answer) ==
              Words{"a1+c1", "c1-d1"});
    }
    CHECK_THAT(listed(files::read_code(code + ": a1+c1 c1").errors),
               mentions(R"("c1" after the share code is no move)"));
}

} // namespace chimp::test
