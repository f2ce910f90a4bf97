#include "call.hpp"
#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("sort solve gives par and the pours, or null for an unsortable board") {
    const Called called = call({"sort", "solve", "--json", "AAAB,BBBA,-", "ABAB,BABA"});
    CHECK(called.status == 0);
    const auto records = called.records();
    REQUIRE(records.size() == 2);
    CHECK(records[0].at("board") == "AAAB,BBBA,-");
    CHECK(records[0].at("par") == 3);
    CHECK(records[0].at("moves") == std::vector<std::string>{"2>3", "1>2", "3>1"});
    CHECK(records[0].at("nodes") == 3);
    CHECK(records[0].at("seconds").is_number());
    CHECK(records[1].at("par").is_null());
    CHECK(records[1].at("moves").empty());
}

TEST_CASE("sort solve draws the tubes in the writer's own labels") {
    const Called called = call({"sort", "solve", "r r g, g g r, -"});
    CHECK_THAT(called.out, mentions("  |g| |r| | |\n"
                                    "  |r| |g| | |\n"
                                    "  |r| |g| | |\n"
                                    "   1   2   3\n"));
    CHECK_THAT(called.out, mentions("par           3"));
}

TEST_CASE("sort solve reads lines, and a bad one does not stop the others") {
    const Called called = call({"sort", "solve", "--json"}, "AAB,BBA,-\r\n\nAAB,BBB,-\n112 221 -");
    CHECK(called.status == 1);
    CHECK_THAT(called.err, mentions("-:3:2: colour A has 2 balls, colour B has 4 balls, but"));
    const auto records = called.records();
    REQUIRE(records.size() == 3);
    CHECK(records[1].at("ok") == false);
    CHECK_FALSE(records[1].contains("par"));
    CHECK(records[2].at("par") == 3);

    CHECK(call({"sort", "solve"}, "\n").status == 1);
}

TEST_CASE("sort solve goes on after a long line, but not after one that may never end") {
    const auto after_line_of = [](std::size_t bytes) {
        return call({"sort", "solve", "--json"}, std::string(bytes, 'A') + "\nAAB,BBA,-\n");
    };
    CHECK(after_line_of(1'000'000).records().at(1).at("par") == 3);

    const Called refused = after_line_of(1'000'001);
    CHECK(refused.status == 1);
    CHECK(refused.record().at("ok") == false);
    CHECK(refused.err == "-:1:1: the line is too long: the limit is 1,000,000 bytes\n");
}

TEST_CASE("sort solve reads UTF-16, as Windows tools write it") {
    std::string bytes = "\xFF\xFE";
    for (const char letter : std::string("AAB,BBA,-\r\n")) {
        bytes += {letter, '\0'};
    }
    CHECK(call({"sort", "solve", "--json"}, bytes).record().at("par") == 3);
}

TEST_CASE("sort solve refuses any other encoding, with its place") {
    using namespace std::string_literals;
    const auto error_of = [](const std::string& bytes) {
        return call({"sort", "solve", "--file", "-"}, bytes).err;
    };
    CHECK_THAT(error_of("AAB\nB\xC4\xC4\n-"), mentions("-:2:2: this is not UTF-8 text: open"));
    CHECK_THAT(error_of("A\0A\0B\0"s), mentions("-:1:2: this is not UTF-8 text"));
    CHECK_THAT(call({"sort", "solve"}, "\xFF\xFEZ\0\n\0Z\0\x3D\xD8"s).err,
               mentions("-:2:2: this is not UTF-8 text"));
}

TEST_CASE("sort solve takes a decomposed accent for the composed one") {
    const Called called =
        call({"sort", "solve", "--json", "gru\u0308n gr\u00FCn rot,rot rot gru\u0308n,-"});
    CHECK(called.record().at("board") == "gr\u00FCn gr\u00FCn rot,rot rot gr\u00FCn,-");
    CHECK(called.record().at("par") == 3);
}

TEST_CASE("past its limit sort solve says unknown, never unsortable") {
    const Called called = call({"sort", "solve", "--json", "--limit", "2", "AAAB,BBBA,-"});
    CHECK(called.status == 1);
    CHECK(called.record().at("too_big") == true);
    CHECK_THAT(called.err, mentions("unknown"));
}

TEST_CASE("sort deal deals from seed after seed, each with a true par") {
    const auto records = call({"sort", "deal", "--json", "--seed", "0", "--count", "2"}).records();
    REQUIRE(records.size() == 2);
    CHECK(records[1].at("board") == "GDAD,GHFF,CDGF,HBCA,EEGB,EBCH,CEHB,DAFA,-,-");
    for (const nlohmann::json& dealt : records) {
        CHECK(call({"sort", "solve", "--json", dealt.at("board")}).record().at("par") ==
              dealt.at("par"));
    }
}

TEST_CASE("sort daily is the day's board") {
    const auto record = call({"sort", "daily", "--json", "--date", "2027-03-15"}).record();
    CHECK(record.at("board") == "FCDB,FFAD,BCDA,FBED,EAEC,ECBA,-,-");
    CHECK(record.at("par") == 20);
    CHECK(call({"sort", "daily"}).status == 0);
}

TEST_CASE("sort study has every figure, or null where nothing could be sorted") {
    const auto record =
        call({"sort", "study", "--json", "--colours", "5", "--count", "40"}).record();
    CHECK(record.at("unsortable") == 0);
    for (const char* const key : {"branching", "safe", "optimal", "random_loses", "thumb"}) {
        CHECK(record.at(key).get<double>() > 0);
    }
    const auto tight =
        call({"sort", "study", "--json", "--colours", "12", "--spares", "1", "--count", "3"})
            .record();
    CHECK(tight.at("unsortable") == 1);
    CHECK(tight.at("branching").is_null());
}

TEST_CASE("a wrong call of sort exits 2") {
    CHECK(call({"sort"}).status == 2);
    CHECK(call({"sort", "deal"}).status == 2);
    CHECK(call({"sort", "deal", "--seed", "1", "--colours", "13"}).status == 2);
    CHECK(call({"sort", "deal", "--seed", "1", "--colours", "12", "--spares", "5"}).status == 2);
    CHECK(call({"sort", "daily", "--date", "2027-02-30"}).status == 2);
    CHECK(call({"sort", "study", "--count", "0"}).status == 2);
}

} // namespace chimp::test
