#include "chimp/files/idea_text.hpp"
#include "chimp/files/level.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("every idea is read back from its name, and from its colour's letters") {
    for (const solve::Technique technique : solve::techniques) {
        CHECK(files::read_idea(name(technique)).idea == solve::Idea(technique));
        for (const Colour colour : solve::colours_of(technique)) {
            const solve::Idea idea(technique, colour);
            CHECK(files::read_idea(name(idea)).idea == idea);
            CHECK(files::read_idea(std::string(name(technique)) + ':' + letters(colour)).idea ==
                  idea);
        }
    }
}

TEST_CASE("an idea is read as people type it") {
    const char* const text =
        GENERATE("Mix:Pale Mud", " mix : pale mud ", "mix:pale-mud", "mix:pale_mud", "mix:WM");
    CHECK(name(files::read_idea(text).idea.value()) == "mix:pale mud");
}

TEST_CASE("a wrong idea gets advice that names the cause") {
    const auto [text, advice] = GENERATE(
        std::pair{"stoper:mud", R"(did you mean "stopper:mud"?)"},
        std::pair{"stopper mud", R"(did you mean "stopper:mud"?)"},
        std::pair{"stopper:gray", R"(did you mean "stopper:grey"?)"},
        std::pair{"stopper:", "one colour's name or its letters"},
        std::pair{"mix:ry", "one colour's name or its letters"},
        std::pair{"mix:red", "never a primary"}, std::pair{"filter:green", "the filter's colour"},
        std::pair{"split:red", "the ball's colour"}, std::pair{"mud:red", "takes no colour"},
        std::pair{"mud:mk", R"(did you mean "mix:dark mud"?)"},
        std::pair{"stopper,mix", "each idea by itself"},
        std::pair{"luck", "the techniques are backstop, filter, hitchhike, leave"});
    const files::IdeaReading reading = files::read_idea(text);
    CHECK_FALSE(reading.idea);
    CHECK_THAT(reading.advice, mentions(advice));
}

TEST_CASE("ideas in needs and in dealt are written by name, and read back") {
    const files::LevelReading reading = files::parse_level(
        R"~({"needs": ["stopper:m", "leave"], "board": ["r (r)"],
            "dealt": {"version": 1, "seed": 2, "difficulty": "easy", "needs": ["filter:w"]}})~",
        "x");
    CHECK(reading.warnings.empty());
    const std::string text = files::level_text(reading.level.value());
    CHECK_THAT(text, mentions(R"("needs": ["leave", "stopper:mud"])") &&
                         mentions(R"("needs": ["filter:white"]})"));
    CHECK(files::parse_level(text).level == reading.level);
}

} // namespace chimp::test
