#include "call.hpp"
#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

/// Returns a level that can be won without mud as the stopper, until d1 is a wall.
std::string doorstop_with(const std::string& keys) {
    return '{' + keys + R"~(, "board":
        ["r . y . b .", "# . # # ~ #", "# . # # ~(b) #", "# . . . . #", "# b # # # #"]})~";
}

constexpr const char* doorstop_pins = R"("name": "Doorstop", "needs": ["stopper:m"])";

Called call_in_actions(const Words& arguments, const std::string& input = {}) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status =
        cli::run(arguments, {.in = in, .out = out, .err = err, .github_actions = true});
    return {status, out.str(), err.str()};
}

} // namespace

TEST_CASE("study lists the ideas with colours beside the needs, and solve can do without one") {
    const std::string level = R"~({"board": ["b r(r) . (b)", "# . # #"]})~";
    const nlohmann::json study = call({"study", "--json", "-"}, level).record();
    CHECK(study["needs"] == Words{"turn"});
    CHECK(study["ideas"] == Words{"leave", "leave:red", "turn:red"});
    CHECK(call({"solve", "--without", "leave:r", "-"}, level).status == 1);
    CHECK(call({"solve", "--without", "leave:blue", "-"}, level).status == 0);
    CHECK(call({"solve", "--without", "mix:red", "-"}, level).status == 2);
    CHECK(call({"study", "--json", "-"}, R"~({"board": ["r # (r)"]})~").record()["ideas"].dump() ==
          "[]");
}

TEST_CASE("tighten writes a level that passes check, and keeps its other keys") {
    const Scratch scratch;
    const std::string file = files::to_text(scratch / "doorstop.json");
    put_file(scratch / "doorstop.json",
             doorstop_with(doorstop_pins + std::string(R"(, "par": 9, "mine": [1])")));
    CHECK(call({"check", file}).status == 1);
    const nlohmann::json result = call({"tighten", "--json", file, "--out", file}).record();
    CHECK(result["changes"] ==
          nlohmann::json::parse(R"([{"piece": "wall", "from": null, "to": "d1"}])"));
    CHECK(result["par"] == 6);
    CHECK(call({"check", file}).status == 0);
    const auto written = nlohmann::json::parse(file_bytes(scratch / "doorstop.json"));
    CHECK(written["board"] == result["board"]);
    CHECK(written["mine"].dump() == "[1]");

    const nlohmann::json again = call({"tighten", "--json", file}).record();
    CHECK(again["changes"].empty());
    CHECK(again["board"] == result["board"]);
}

TEST_CASE("tighten replaces another file, or one with comments, only if it is forced") {
    const std::string there = GENERATE(std::string("notes"), doorstop_with(R"("name": "Other")"),
                                       "// Mine.\n" + doorstop_with(doorstop_pins));
    const Scratch scratch;
    const std::string out = files::to_text(scratch / "out.json");
    put_file(scratch / "out.json", there);
    const Called refused = call({"tighten", "-", "--out", out}, doorstop_with(doorstop_pins));
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, mentions("--force"));
    CHECK(file_bytes(scratch / "out.json") == there);
    CHECK(call({"tighten", "-", "--out", out, "--force"}, doorstop_with(doorstop_pins)).status ==
          0);
    CHECK(call({"check", out}).status == 0);
}

TEST_CASE("tighten fails, and writes nothing, on a pin that it cannot read or make true") {
    const auto [need, error] =
        GENERATE(std::pair{"stoper:mud", "did you mean"}, std::pair{"turn", "no nudges"},
                 std::pair{"mud", "has mud, which cannot happen"});
    const Scratch scratch;
    const Called called =
        call({"tighten", "--json", "-", "--out", files::to_text(scratch / "out.json")},
             R"~({"board": ["r . (r)"], "needs": [")~" + std::string(need) + "\"]}");
    CHECK(called.status == 1);
    CHECK_THAT(called.err, mentions(error));
    CHECK(called.record()["board"].is_null());
    CHECK_FALSE(files::is_there(scratch / "out.json"));
}

TEST_CASE("a steered deal has its ideas in its record, its pins and its file's name", "[threads]") {
    const Scratch scratch;
    const Called called = call({"deal", "--json", "--seed", "1", "--needs", "stopper:m", "--needs",
                                "leave", "--out", files::to_text(scratch.path())});
    const Words needs{"leave", "stopper:mud"};
    CHECK(called.record()["dealt"]["needs"] == needs);
    CHECK(called.record()["needs"] == needs);
    CHECK(call({"check", files::to_text(scratch / "medium-leave+stopper-mud-1.json")}).status == 0);
    CHECK(call({"deal", "--json", "--seed", "1", "--jobs", "1", "--needs", "leave", "--needs",
                "stopper:mud"})
              .out == called.out);
}

TEST_CASE("in GitHub Actions check marks the failing line, and keeps its JSON clean") {
    const std::string file = "./tests/cases/designer/misspelt-need.json";
    const std::string mark =
        "::error file=tests/cases/designer/misspelt-need.json,line=3,col=20::unknown technique";
    CHECK_THAT(call_in_actions({"check", file}).out, mentions('\n' + mark));
    const Called json = call_in_actions({"check", "--json", file});
    CHECK_THAT(json.err, mentions('\n' + mark));
    CHECK(json.out == call({"check", "--json", file}).out);
    CHECK_THAT(call({"check", file}).out, !mentions("::"));
}

TEST_CASE("in GitHub Actions a level's text is never a workflow command") {
    const std::string level =
        R"~({"name": ":::notice::x", "##[error]100%": 1, "board": ["r (r)"]})~";
    const Called solved = call_in_actions({"solve", "-"}, level);
    CHECK_THAT(solved.out + solved.err, !mentions("::") && !mentions("##["));
    const Called json = call_in_actions({"solve", "--json", "-"}, level);
    CHECK_THAT(json.out, !mentions("##["));
    CHECK(json.record() == call({"solve", "--json", "-"}, level).record());
    CHECK_THAT(call_in_actions({"check", "-"}, level).out,
               mentions("\n::warning::unknown key") && mentions("100%25"));
}

} // namespace chimp::test
