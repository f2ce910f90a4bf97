#include "arguments.hpp"
#include "chimp/files/path.hpp"
#include "cli/call.hpp"
#include "reasons.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

using nlohmann::json;

std::string level_of(const Words& rows, json keys = json::object()) {
    keys["board"] = rows;
    return keys.dump();
}

std::string corner(const json& keys = json::object()) {
    return level_of({"y . b", "[r] # ~", ". . (g)"}, keys);
}

/// A level that is won in one move, but whose other balls give it over a thousand positions.
std::string crowded() {
    return level_of({"r (r) # # # #", "# # # # # #", "b . . . . .", ". b . . . .", ". . b . . .",
                     ". . . b . ."});
}

} // namespace

TEST_CASE("check passes a level whose par is true") {
    const Called called = call({"check", "--json", "-"}, corner({{"par", 2}}));
    CHECK(called.status == 0);
    CHECK(called.err.empty());
    CHECK(called.record() ==
          json::parse(R"({"file": "-", "ok": true, "par": 2, "errors": [], "warnings": []})"));
}

TEST_CASE("check fails a false par at its place, and gives the true one") {
    const Called called = call({"check", "--json", "-"}, "{\"board\": [\"r (r)\"],\n\"par\": 3}");
    CHECK(called.status == 1);
    CHECK_THAT(called.err, mentions("-:2:8: \"par\" is 3, but the shortest answer has 1 move"));
    CHECK(called.record()["ok"] == false);
    CHECK(called.record()["par"] == 1);
    CHECK(called.record()["errors"][0].get<std::string>() + '\n' == called.err);
}

TEST_CASE("A warning does not fail a level") {
    const Called called = call({"check", "-"}, corner({{"music", "jazz"}}));
    CHECK(called.status == 0);
    CHECK_THAT(called.err, mentions("warning: unknown key \"music\""));
}

TEST_CASE("An unwinnable level is told why, and can still be mapped") {
    const std::string level = level_of({"y . (g)"});
    for (const std::string command : {"check", "solve", "study"}) {
        const Called called = call({command, "--json", "-"}, level);
        CHECK(called.status == 1);
        CHECK(called.record().at("par").is_null());
        CHECK_THAT(called.err, mentions("cannot be won: the rings want more blue"));
    }
    const Called mapped = call({"map", "--json", "-"}, level);
    CHECK(mapped.status == 0);
    CHECK(mapped.record().at("par").is_null());
    CHECK(mapped.record()["lost"] == 3);
}

TEST_CASE("A folder stands for its levels, and a bad one does not stop the others") {
    const Scratch scratch;
    put_file(scratch / "2.json", "{");
    put_file(scratch / "10.json", corner());
    const std::string folder = files::to_text(scratch.path());
    for (const std::string command : {"check", "map", "solve", "study"}) {
        const Called called = call({command, "--json", "none.json", folder});
        const std::vector<json> records = called.records();
        CHECK(called.status == 1);
        REQUIRE(records.size() == 3);
        CHECK(records[1]["ok"] == false);
        CHECK(records[2]["file"] == files::to_text(scratch / "10.json"));
        CHECK(records[2]["par"] == 2);
    }
    CHECK_THAT(call({"check", folder}).out, mentions("1 of 2 levels passed"));
    CHECK_THAT(call({"play", folder}).err, mentions("this is a folder"));
}

TEST_CASE("A folder with no levels does not pass") {
    const Scratch scratch;
    const Called called = call({"check", files::to_text(scratch.path())});
    CHECK(called.status == 1);
    CHECK_THAT(called.err, mentions("no levels"));
}

TEST_CASE("map counts positions") {
    const json record = call({"map", "--json", "-"}, level_of({"r . (r) ."})).record();
    CHECK(record["positions"] == 4);
    CHECK(record["lost"] == 0);
    CHECK(record["won"] == 1);
    CHECK(record["par"] == 1);
    CHECK(record["seconds"].is_number());
}

TEST_CASE("solve shows the board and tells the moves") {
    const std::string expected = R"(Corner

      a   b c
   1  y   . b
   2  [r] # ~
   3  .   . (g)

   1  a1+c1    yellow mixes into blue and makes green
   2  c1-c3    green rolls to c3

  par 2
)";
    CHECK(call({"solve", "-"}, corner({{"name", "Corner"}})).out == expected);
}

TEST_CASE("solve and study give the known answers") {
    for (const std::string& line : case_lines("study.jsonl")) {
        CAPTURE(line);
        const json known = json::parse(line);
        const std::string level = level_of(known["board"].get<Words>());
        const json studied = call({"study", "--json", "-"}, level).record();
        CHECK(call({"solve", "--json", "-"}, level).record()["moves"] == known["moves"]);
        CHECK(studied["needs"] == known["needs"]);
        CHECK(studied["useless"] == known["useless"]);
    }
}

TEST_CASE("study gives its shares") {
    const json record = call({"study", "--json", "-"}, level_of({"r . (r) ."})).record();
    CHECK(record["branching"] == 3);
    CHECK(record["safe"] == 1);
    CHECK(record["optimal"].get<double>() == Approx(1.0 / 3));
    CHECK(record["random_loses"] == 0);
}

TEST_CASE("play gives the position after the moves") {
    const json record = call({"play", "--json", "-", "A1-B1"}, corner()).record();
    CHECK(record["balls"] == json::parse(R"([{"cell": "b1", "colour": "yellow", "home": "a1"},
                                             {"cell": "c1", "colour": "blue", "home": "c1"}])"));
    CHECK(record["legal"].get<Words>() == Words{"b1+c1", "b1-a1", "c1+b1", "c1-c3"});
    CHECK(record["won"] == false);
    CHECK(record["remaining"] == 2);

    const json won = call({"play", "--json", "-", "a1+c1, c1-c3"}, corner()).record();
    CHECK(won["won"] == true);
    CHECK(won["remaining"] == 0);
    CHECK(won["legal"].empty());

    const Called lost = call({"play", "--json", "-", "c1+a1"}, corner());
    CHECK(lost.status == 0);
    CHECK(lost.record().at("remaining").is_null());
}

TEST_CASE("play stops at an illegal move and says which") {
    for (const std::string move : {"b1-b3", "a3-b3", "a1-b2", "left"}) {
        const Called called = call({"play", "-", "a1-b1", move}, corner());
        CHECK(called.status == 1);
        CHECK(called.out.empty());
        CHECK_THAT(called.err, mentions("move 2, \"" + move + "\", is illegal: "));
    }
}

TEST_CASE("Past the limit a level is too big, never unwinnable") {
    for (const std::string command : {"check", "map", "solve", "study", "play"}) {
        const Called called = call({command, "--json", "--limit", "1", "-"}, corner());
        CHECK(called.status == (command == "play" ? 0 : 1));
        CHECK(called.record()["too_big"] == true);
        CHECK_THAT(called.err, !mentions("cannot be won"));

        const Called plain = call({command, "--limit", "1", "-"}, corner());
        CHECK_THAT(plain.out + plain.err, mentions("too big: the search stopped at 1 position"));
    }
}

TEST_CASE(
    "A level that is won but not proved passes check with a warning, and tells what is known") {
    const Puzzle level = in_each_others_way();
    const auto within_limit = [&](const std::string& command, const json& keys = json::object()) {
        return call({command, "--json", "--limit", "30,000", "-"}, level_of(picture(level), keys));
    };
    for (const std::string command : {"check", "solve", "play"}) {
        const Called called = within_limit(command);
        const json record = called.record();
        CHECK(called.status == (command == "solve" ? 1 : 0));
        CHECK(record["too_big"] == true);
        CHECK(record[command == "play" ? "remaining" : "par"].is_null());
        CHECK(record["at_least"] == 8);
        CHECK(record["at_most"] == record["found"].size());
        CHECK(is_won(level.board, after(level, record["found"].get<Words>())));
    }
    CHECK_THAT(within_limit("check").err,
               mentions("warning: it can be won, but par is only known to be 8-"));
    CHECK(within_limit("check", {{"par", 9}}).status == 0);
    CHECK(within_limit("check", {{"par", 7}}).status == 1);
    CHECK(within_limit("check", {{"par", 99}}).status == 1);
}

TEST_CASE("A roomy level is checked, solved, played and studied") {
    const std::string lake = "tests/cases/designer/lake-open.json";
    CHECK(call({"check", "--json", lake}).record()["par"] == 9);
    CHECK(call({"solve", "--json", lake}).record()["moves"].size() == 9);
    CHECK(call({"play", "--json", lake}).record()["remaining"] == 9);
    const json studied = call({"study", "--json", "--limit", "100,000", lake}).record();
    CHECK(studied["too_big"] == true);
    CHECK(studied["needs"].is_array());
    CHECK(studied["useless"].is_array());
    CHECK_THAT(call({"check", "tests/cases/designer/no-blue.json"}).err, mentions("more blue"));
}

TEST_CASE("A limit beyond the solver's own counts as that, and no higher one is advised") {
    const cli::Arguments arguments{.limit = 9'000'000'000};
    CHECK(call({"map", "--limit", "9,000,000,000", "-"}, corner()).status == 0);
    CHECK(cli::too_big_message(arguments.budget()) ==
          "too big: the search stopped at 60,000,000 positions, which is as far as any can go");
}

TEST_CASE("A huge but easy level passes") {
    CHECK(call({"map", "--limit", "1,000", "-"}, crowded()).status == 1);
    CHECK(call({"check", "--limit", "1,000", "-"}, crowded()).status == 0);
    CHECK(call({"solve", "--limit", "1,000", "-"}, crowded()).status == 0);
}

TEST_CASE("A share code is a level, as an argument or on standard input") {
    const std::string code = call({"share", "--json", "-"}, corner()).record()["code"];
    CHECK(call({"share", "-"}, corner()).out == code + '\n');
    CHECK(call({"solve", "--json", code}).record()["par"] == 2);
    CHECK(call({"solve", "--json", "-"}, code + "\r\n").record()["par"] == 2);

    const Called damaged = call({"solve", code + 'a'});
    CHECK(damaged.status == 1);
    CHECK_THAT(damaged.err, mentions("damaged"));
}

TEST_CASE("No control character of a level or an argument is printed") {
    const std::string nasty = "\x1B[2J\a\x7F\xC2\x9B\xE2\x80\xAE";
    const std::vector<Called> calls{
        call({"solve", "-"}, corner({{"name", nasty}, {nasty, 1}})),
        call({"check", "--json", "-"}, level_of({"r (r) " + nasty})),
        call({"check", "--json", nasty}),
        call({"check", nasty}),
        call({"play", "-", nasty}, corner()),
        call({"check", "--" + nasty, "-"}),
        call({nasty}),
    };
    for (const Called& called : calls) {
        const std::string all = called.out + called.err;
        CHECK_THAT(all, mentions("[2J"));
        CHECK(all.find_first_of("\x1B\a\x7F\x9B\xAE") == std::string::npos);
    }
}

TEST_CASE("A terminal shows each ball and ring whole, in its own colour") {
    const Called shown = call({"play", "-"}, R"~({"board": ["~rw(bk) [w] r"]})~", true);
    CHECK_THAT(shown.out, mentions("\x1B[38;5;218mrw\x1B[0m\x1B[38;5;61m(bk)\x1B[0m") &&
                              mentions("\x1B[38;5;252m[w]") && mentions("\x1B[31mr\x1B[0m"));
}

TEST_CASE("Colour and progress are for a terminal only") {
    const Called piped = call({"check", "none.json", "-"}, corner());
    CHECK_THAT(piped.out + piped.err, !mentions("\x1B"));

    const Called shown = call({"check", "none.json", "-"}, corner(), true);
    CHECK_THAT(shown.out, mentions("\x1B[32mok"));
    CHECK_THAT(shown.err, mentions("] 1 of 2"));
    CHECK(call({"check", "--json", "-"}, corner(), true).record()["ok"] == true);
}

} // namespace chimp::test
