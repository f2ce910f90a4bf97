#include "call.hpp"
#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

/// A level of tests/cases/designer, with more keys.
std::string designed(const std::string& name, const std::string& keys = R"("name": "x")") {
    return '{' + keys + ',' + file_bytes("tests/cases/designer/" + name + ".json").substr(1);
}

std::string corner_with(const std::string& keys) {
    return R"~({"board": ["y . b", ". . (g)"], )~" + keys + '}';
}

} // namespace

TEST_CASE("check fails a level that can be won without what it needs, and prints that win") {
    CHECK(call({"check", "-"}, designed("snow-bypassed")).status == 0);
    CHECK(call({"check", "-"}, designed("snow-guarded", R"("needs": ["mud"])")).status == 0);
    const std::string bypassed = designed("snow-bypassed", R"("needs": ["mud"])");
    const Called called = call({"check", "-"}, bypassed);
    CHECK(called.status == 1);
    CHECK_THAT(called.err, mentions(R"(-:1:11: "needs" has mud, but this wins without it: )"));

    const Words win =
        call({"solve", "--json", "--without", "mud", "-"}, bypassed).record()["moves"];
    const Puzzle board = files::parse_level(bypassed).level.value().puzzle;
    CHECK(is_won(board.board, after(board, win)));
    CHECK_THAT(called.err, mentions(win.front() + ' ' + win.at(1)));
}

TEST_CASE("study calls no piece useless that a pin depends on") {
    CHECK(call({"study", "--json", "-"}, designed("snow-guarded")).record()["useless"] ==
          Words{"d1", "e2"});
    CHECK(call({"study", "--json", "-"}, designed("snow-guarded", R"("needs": ["mud"])"))
              .record()["useless"] == Words{"e2"});
}

TEST_CASE("check replays an answer, which proves a level winnable at any size") {
    CHECK_THAT(call({"check", "-"}, corner_with(R"("answer": ["a1+c1"])")).err,
               mentions("not every ring is filled"));
    CHECK_THAT(call({"check", "-"}, corner_with(R"("answer": ["a1+c1", "a1-a2"])")).err,
               mentions("fails at move 2, a1-a2: there is no ball on a1"));
    CHECK(call({"check", "--limit", "1", "-"}, corner_with(R"("name": "x")")).status == 1);
    const Called won = call({"check", "--json", "--limit", "1", "-"},
                            corner_with(R"("answer": ["a1-a2", "a2-a1", "a1+c1", "c1-c2"])"));
    CHECK(won.status == 0);
    CHECK(won.record()["at_most"] == 4);
}

TEST_CASE("solve --without exits 1 if there is no such win, and knows the techniques") {
    const Called none = call({"solve", "--without", "mud", "-"}, designed("snow-guarded"));
    CHECK(none.status == 1);
    CHECK_THAT(none.err, mentions("cannot be won without mud"));
    const Called wrong = call({"solve", "--without", "luck", "-"});
    CHECK(wrong.status == 2);
    CHECK_THAT(wrong.err, mentions("meet, mix, mud"));
}

TEST_CASE("ways lists each ending once, the shortest first") {
    const auto ways = call({"ways", "--json", "-"}, corner_with(R"("name": "x")")).record()["ways"];
    REQUIRE(ways.size() == 1);
    CHECK(ways[0]["moves"] == Words{"a1+c1", "c1-c2"});
    CHECK(ways[0]["uses"] == Words{"mix"});
    const auto several = call({"ways", "--json", "-"}, designed("snow-bypassed")).record()["ways"];
    CHECK(several.size() > 1);
    for (std::size_t next = 1; next < several.size(); ++next) {
        CHECK(several[next - 1]["moves"].size() <= several[next]["moves"].size());
    }
    CHECK(call({"ways", "-"}, R"~({"board": ["r # (r)"]})~").status == 1);
}

TEST_CASE("deal --needs skips the seeds that can do without, and changes no board", "[threads]") {
    const auto dealt = call({"deal", "--json", "--difficulty", "easy", "--seed", "1", "--needs",
                             "split", "--count", "2"})
                           .records();
    REQUIRE(dealt.size() == 2);
    for (const nlohmann::json& level : dealt) {
        CHECK(call({"solve", "--without", "split", "-"}, level.dump()).status == 1);
        CHECK(call({"deal", "--json", "--difficulty", "easy", "--seed",
                    level["dealt"]["seed"].dump()})
                  .record() == level);
    }
}

TEST_CASE("a pack is checked, made one file, and unpacked") {
    const Scratch scratch;
    const auto at = [&](const char* name) { return files::to_text(scratch / name); };
    put_file(scratch / "in/a.json", corner_with(R"("name": "A")"));
    put_file(scratch / "in/b.json", corner_with(R"("name": "B")"));
    put_file(scratch / "in/pack.json", R"({"title": "T", "chapters": [{"levels": ["b.json"]}]})");

    const Called checked = call({"check", "--json", at("in")});
    CHECK(checked.status == 0);
    CHECK_THAT(checked.records().at(1)["warnings"].dump(),
               mentions("also in") && mentions("b.json"));
    CHECK(call({"check", "--json", at("in/a.json"), at("in/b.json"), at("in/pack.json")})
              .records()
              .size() == 2);

    CHECK(call({"pack", at("in"), "--out", at("t.json")}).status == 0);
    CHECK(call({"solve", "--json", at("t.json")}).records().at(1)["number"] == 2);
    CHECK_THAT(call({"play", at("t.json")}).err, mentions("a whole pack"));
    CHECK(call({"pack", at("t.json"), "--out", at("out")}).status == 0);
    CHECK(call({"check", "--json", at("out")}).records().at(0)["file"] ==
          files::to_text(scratch / "out" / "b.json"));

    CHECK_THAT(call({"pack", at("in"), "--out", at("new") + '/'}).err, mentions("into a file"));
    CHECK_THAT(call({"pack", at("t.json"), "--out", at("u.json")}).err, mentions("into a folder"));

    put_file(scratch / "in/c.json", "{");
    CHECK(call({"pack", at("in"), "--out", at("u.json")}).status == 1);
    CHECK_FALSE(std::filesystem::exists(scratch / "u.json"));
    CHECK(call({"pack", at("in/a.json"), "--out", at("u.json")}).status == 1);
}

} // namespace chimp::test
