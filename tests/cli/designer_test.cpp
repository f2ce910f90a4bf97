#include "call.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

/// Returns a level from tests/cases/designer with extra JSON keys added.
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

TEST_CASE("check names a misspelt need, and still tests the others") {
    const Called called = call({"check", "--json", "tests/cases/designer/misspelt-need.json"});
    CHECK(called.status == 1);
    CHECK(called.record()["warnings"].empty());
    CHECK(called.record()["errors"].size() == 2);
    CHECK_THAT(
        called.err,
        mentions(R"(:3:20: unknown technique "stoper" in "needs": did you mean "stopper"?)"));
    CHECK_THAT(called.err, mentions(R"("needs" has mud, but this wins without it)"));
}

TEST_CASE("check fails a pin that it cannot read, though the level still plays") {
    const auto [keys, error] = GENERATE(
        std::pair{R"("needs": ["mixing"])",
                  R"(1:43: unknown technique "mixing" in "needs": did you mean "mix"?)"},
        std::pair{R"("needs": [7])",
                  R"(1:43: unknown technique "7" in "needs": the techniques are)"},
        std::pair{R"("needs": "stoper")",
                  R"(1:42: "needs" is a list of techniques, as in ["stopper"])"},
        std::pair{R"("needs": {"mix": true})", R"(1:42: "needs" is a list of techniques)"},
        std::pair{R"("answer": "a1+c1 c1-c2")", R"(1:43: "answer" is a list of moves)"},
        std::pair{R"("answer": ["a1+c1", "c1>c2"])", R"(1:53: "c1>c2" is not understood)"},
        std::pair{R"("neds": ["mix"])", R"(1:33: unknown key "neds": did you mean "needs"?)"},
        std::pair{R"("need": "mix")", R"(1:33: unknown key "need": did you mean "needs"?)"},
        std::pair{R"("anwser": ["a1+c1"])",
                  R"(1:33: unknown key "anwser": did you mean "answer"?)"},
        std::pair{R"("solution": ["a1+c1"])",
                  R"(1:33: unknown key "solution": did you mean "answer"?)"},
        std::pair{R"("needs": [], "Needs": ["mud"])", R"(1:46: unknown key "Needs")"});
    CAPTURE(keys);
    const Called checked = call({"check", "-"}, corner_with(keys));
    CHECK(checked.status == 1);
    CHECK_THAT(checked.err, mentions(error));
    CHECK(call({"solve", "-"}, corner_with(keys)).status == 0);
}

TEST_CASE("check finds a misspelt pin behind any number of warnings") {
    std::string keys;
    for (int count = 0; count < 300; ++count) {
        keys += "\"note " + std::to_string(count) + "\": 0, ";
    }
    CHECK(call({"check", "-"}, corner_with(keys + R"("needs": ["mxi"])")).status == 1);
}

TEST_CASE("check passes a designer's own keys that only look like pins") {
    const Called called =
        call({"check", "--json", "-"}, corner_with(R"("seeds": [1, 2], "solution": "Mix first.")"));
    CHECK(called.status == 0);
    CHECK(called.record()["warnings"].size() == 2);
}

TEST_CASE("check fails a pin that it can neither prove nor refute, as too big") {
    const Words answer = call({"solve", "--json", "-"}, designed("snow-guarded")).record()["moves"];
    const std::string pinned_answer = R"("answer": )" + nlohmann::json(answer).dump();
    const Words small_check{"check", "--json", "--limit", "100", "-"};
    CHECK(call(small_check, designed("snow-guarded", pinned_answer)).status == 0);

    const Called called =
        call(small_check, designed("snow-guarded", R"("needs": ["mud"], )" + pinned_answer));
    CHECK(called.status == 1);
    CHECK(called.record()["too_big"] == true);
    CHECK(called.record()["errors"].size() == 1);
    CHECK_THAT(called.err, mentions(R"(-:1:11: "needs" has mud, but that is not proved)") &&
                               mentions("--limit"));
}

TEST_CASE("study says that it cannot tell what is useless, where a pin is too big to prove") {
    const std::string level =
        R"~({"board": ["b # # # (mw)", "y . r . w"], "needs": ["mix", "mud"]})~";
    CHECK(call({"study", "--json", "-"}, level).record()["useless"] == Words{"b1", "c1", "d1"});

    const auto limited = call({"study", "--json", "--limit", "400", "-"}, level).record();
    CHECK(limited["useless"].is_null());
    CHECK(limited["too_big"] == true);
    CHECK_THAT(call({"study", "--limit", "400", "-"}, level).out,
               mentions("useless       too big to tell"));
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

TEST_CASE("pack replaces only an earlier file of the same pack, unless it is forced") {
    const auto [old_keys, old_board, new_keys, is_replaced] =
        GENERATE(table<std::string, std::string, std::string, bool>({
            {R"("id": "x", "title": "Old")", "y (y)", R"("id": "x", "title": "T")", true},
            {R"("id": "y", "title": "T")", "r (r)", R"("id": "x", "title": "T")", false},
            {R"("id": "y", "title": "T")", "r (r)", R"("title": "T")", false},
            {R"("title": "T")", "r (r)", R"("title": "T")", true},
            {R"("title": "T")", "y (y)", R"("title": "T")", false},
            {R"("title": "Old")", "r (r)", R"("title": "T")", false},
        }));
    CAPTURE(old_keys, old_board, new_keys);
    const Scratch scratch;
    const std::string old =
        '{' + old_keys + R"(, "chapters": [{"levels": [{"board": [")" + old_board + R"("]}]}]})";
    put_file(scratch / "out.json", old);
    put_file(scratch / "in/pack.json", '{' + new_keys + '}');
    put_file(scratch / "in/a.json", R"~({"board": ["r (r)"]})~");
    Words packing{"pack", files::to_text(scratch / "in"), "--out",
                  files::to_text(scratch / "out.json")};
    const Called called = call(packing);
    CHECK(called.status == (is_replaced ? 0 : 1));
    CHECK((file_bytes(scratch / "out.json") != old) == is_replaced);
    CHECK((called.err.find("--force") == std::string::npos) == is_replaced);

    packing.emplace_back("--force");
    CHECK(call(packing).status == 0);
    CHECK(files::read_pack(scratch / "out.json").entries.at(0).title() == "a");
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
