#include "call.hpp"
#include "chimp/deal/deal.hpp"
#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

Called deal_easy(std::vector<std::string> more, bool on_terminal = false) {
    more.insert(more.begin(), {"deal", "--difficulty", "easy", "--seed", "1"});
    return call(more, {}, on_terminal);
}

} // namespace

TEST_CASE("chimp deal --json prints a level file that names its dealer", "[threads]") {
    const Called called = deal_easy({"--json"});
    const files::LevelReading reading = files::parse_level(called.out);
    const deal::Deal dealt = deal::deal(1, deal::Difficulty::easy).value();
    CHECK(called.status == 0);
    CHECK(reading.warnings.empty());
    CHECK(reading.level ==
          files::Level{.puzzle = dealt.puzzle,
                       .name = dealt.name,
                       .par = dealt.par,
                       .dealt = files::DealInputs{deal::dealer_version, 1, "easy"}});
}

TEST_CASE("chimp deal prints the same, in the order of seeds, with any number of jobs",
          "[threads]") {
    const Called alone = deal_easy({"--count", "4", "--jobs", "1", "--json"});
    REQUIRE(alone.records().size() == 4);
    CHECK(alone.records().back()["dealt"]["seed"] == 4);
    CHECK(deal_easy({"--count", "4", "--jobs", "3", "--json"}).out == alone.out);
    CHECK(alone.err.empty());
}

TEST_CASE("chimp deal skips no seed from one batch to the next", "[threads]") {
    const auto records = deal_easy({"--count", "34", "--jobs", "1", "--json"}).records();
    REQUIRE(records.size() == 34);
    for (std::size_t nth = 0; nth < records.size(); ++nth) {
        CHECK(records[nth]["dealt"]["seed"] == nth + 1);
    }
}

TEST_CASE("chimp deal shows progress on a terminal", "[threads]") {
    const Called called = deal_easy({"--count", "2"}, true);
    CHECK_THAT(called.err, mentions("1 of 2"));
    CHECK_THAT(called.out, mentions("easy, seed 2"));
}

TEST_CASE("chimp deal --out writes a pack, and spares a level that was edited", "[threads]") {
    const Scratch scratch;
    const std::string pack = files::to_text(scratch / "pack");
    REQUIRE(deal_easy({"--out", pack}).status == 0);
    CHECK(call({"check", pack}).status == 0);
    CHECK(deal_easy({"--out", pack}).status == 0);

    put_file(scratch / "pack/easy-1.json", "my work");
    const Called again = deal_easy({"--out", pack, "--count", "2"});
    CHECK(again.status == 1);
    CHECK_THAT(again.err, mentions("easy-1.json: it is there already"));
    CHECK(file_bytes(scratch / "pack/easy-1.json") == "my work");
    CHECK(files::read_level(scratch / "pack/easy-2.json").level.has_value());
}

TEST_CASE("chimp deal --primaries keeps its levels beside the plain ones", "[threads]") {
    const Scratch scratch;
    const std::string pack = files::to_text(scratch / "pack");
    for (const char* count : {"3", "4", "5"}) {
        CHECK(deal_easy({"--out", pack, "--primaries", count}).status == 0);
    }
    CHECK(call({"check", "--json", pack}).records().size() == 3);
    const files::Level level = files::read_level(scratch / "pack/easy-white-1.json").level.value();
    CHECK(level.dealt == files::DealInputs{1, 1, "easy", 4});
    CHECK(level.puzzle == deal::deal(1, deal::Difficulty::easy, 4).value().puzzle);
    CHECK(deal_easy({"--primaries", "3"}).out == deal_easy({}).out);
    CHECK(deal_easy({"--primaries", "6"}).status == 2);
}

TEST_CASE("chimp daily deals the day's level") {
    const Called called = call({"daily", "--date", "2027-03-08", "--json"});
    CHECK(files::parse_level(called.out).level.value().puzzle ==
          deal::daily(deal::make_date(2027, 3, 8)).value().puzzle);
    CHECK_THAT(call({"daily", "--date", "2027-03-08"}).out, mentions("Monday 2027-03-08, easy"));
}

TEST_CASE("a wrong call to deal says what would be right") {
    const auto refusal = [](const std::vector<std::string>& arguments) {
        const Called called = call(arguments);
        CHECK(called.status == 2);
        return called.err;
    };
    CHECK_THAT(refusal({"deal"}), mentions("--seed"));
    CHECK_THAT(refusal({"deal", "--seed", "1", "--difficulty", "x"}), mentions("hard or expert"));
    CHECK_THAT(refusal({"deal", "--seed", "1", "--jobs", "0"}), mentions("--jobs"));
    CHECK_THAT(refusal({"daily", "--date", "2027-02-30"}), mentions("2027-03-14"));
}

TEST_CASE("deal stops at the first file that cannot be written") {
    const Called called = call({"deal", "--json", "--seed", "1", "--difficulty", "easy", "--count",
                                "3", "--out", "LICENSE/below"});
    CHECK(called.status == 1);
    CHECK(called.records().size() == 1);
    CHECK_THAT(called.err, mentions("cannot be written"));
}

} // namespace chimp::test
