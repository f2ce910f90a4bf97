#include "chimp/files/share.hpp"
#include "files/levels.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

// Players have shared codes, and saves identify boards by them, so this one must never change.
constexpr std::string_view pinned_code = "chimp1-afg694x86h4je207f4d";

Puzzle pinned_puzzle() {
    return puzzle({"(r) # # # #", "p . . [b] .", "# # # # (b)"});
}

} // namespace

TEST_CASE("A board has one code, for good") {
    CHECK(files::share_code(pinned_puzzle()) == pinned_code);
    CHECK(files::read_code(pinned_code).level.value().puzzle == pinned_puzzle());
}

TEST_CASE("A board with white or black has a code of the second version, for good") {
    const Puzzle board = puzzle({"rw ~ [k]", "(gwk) # ~k(w)"});
    CHECK(files::share_code(board) == "chimp2-6bj85t3g7mz0gbev6");
    CHECK(files::share_code(puzzle({"r [w] (r)"})).starts_with("chimp2-"));
    CHECK_THAT(listed(files::read_code("chimp2-afg694x86").errors), mentions("damaged"));
    CHECK_THAT(listed(files::read_code("chimp3-afg694x86").errors), mentions("newer version"));
}

TEST_CASE("Any board survives its code") {
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const Puzzle board = seed % 2 == 0 ? random_puzzle(seed) : any_board(seed);
        const std::string code = files::share_code(board);
        CAPTURE(code);
        const files::LevelReading reading = files::read_code(code);
        CHECK(files::looks_like_code(code));
        CHECK(reading.draft.value().puzzle == board);
        CHECK(reading.errors.size() == files::flaws(board).size());
        CHECK(reading.level.has_value() == reading.errors.empty());
    }
}

TEST_CASE("A code with one character changed, dropped or swapped is refused") {
    Words accepted;
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        const std::string code = files::share_code(random_puzzle(seed));
        const auto attempt = [&](const std::string& damaged) {
            if (damaged != code && files::read_code(damaged).draft) {
                accepted.push_back(damaged);
            }
        };
        for (std::size_t at = 0; at < code.size(); ++at) {
            for (char other = ' '; other <= '~'; ++other) {
                attempt(std::string(code).replace(at, 1, 1, other));
            }
            attempt(code.substr(0, at));
            attempt(std::string(code).erase(at, 1));
            std::string swapped = code;
            std::swap(swapped[at], swapped[(at + 1) % code.size()]);
            attempt(swapped);
        }
    }
    CAPTURE(accepted);
    CHECK(accepted.empty());
}

TEST_CASE("A code survives a chat program") {
    for (const std::string text :
         {" chimp1-afg69 4x86h\r\n4je207f4d\n", "`chimp1-afg694x86h4je207f4d`",
          "```\nchimp1-afg694x86h4je207f4d\n```", "**chimp1-afg694x86h4je207f4d**!",
          "> chimp1-\n> afg694x86h4je207f4d", "“chimp1-afg694x86h4je207f4d”.",
          "chimp1\u2011afg694\u00ADx86h\u200B4je2\u00A007f4d", "CHIMP1-AFG694X86H4JE207F4D"}) {
        CAPTURE(text);
        CHECK(files::looks_like_code(text));
        CHECK(files::read_code(text).level.value().puzzle == pinned_puzzle());
    }
}

TEST_CASE("A refused code says why") {
    CHECK_THAT(listed(files::read_code("chimp1-afg694x86").errors),
               mentions("damaged or cut short"));
    CHECK_THAT(listed(files::read_code("chimp12-afg").errors), mentions("newer version"));
    CHECK_THAT(listed(files::read_code("hello").errors), mentions("begins with chimp1-"));
    CHECK_THAT(listed(files::read_code(files::share_code(puzzle({"r ."}))).errors),
               mentions("no ring"));
}

TEST_CASE("A path does not look like a code, and a damaged code does") {
    for (const std::string path :
         {"", "chimp", "chimp-1", "chimp1-a.JSON", "chimp1-pack/a", "a.json"}) {
        CAPTURE(path);
        CHECK_FALSE(files::looks_like_code(path));
    }
    CHECK(files::looks_like_code("chimp1-afg6"));
    CHECK(files::looks_like_code("Chimp2-afg6"));
}

} // namespace chimp::test
