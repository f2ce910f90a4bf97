#include "boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

/// The board in the writer's own labels.
std::string read_back(std::string_view text) {
    return name(sort::read_board(text));
}

TEST_CASE("a board reads back as it was written") {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const sort::TubeBoard board = scattered_tubes(seed);
        REQUIRE(tubes(name(board)) == board);
        REQUIRE(sort::parse_board(name(board)) == board);
    }
}

TEST_CASE("the strict parser takes the game's own text, to its limits") {
    const std::string text =
        GENERATE(as<std::string>{}, "AAA,BBB", "A,A,B,B,B,A", "-,ABABAB,BABABA",
                 "AAB,BBA,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-",
                 "AAA,BBB,CCC,DDD,EEE,FFF,GGG,HHH,III,JJJ,KKK,LLL,MMM,NNN,OOO,PPP,QQQ,RRR,SSS,TTT");
    CHECK(name(sort::parse_board(text).value()) == text);
}

TEST_CASE("the strict parser takes nothing else") {
    const std::string text = GENERATE(
        as<std::string>{}, "", "-,-", "AAA,-", "AB,BA,-", "AAAAAAA,BBBBBBB", "AAB,BB,-",
        "AABB,BA,-", "AAC,CCA,-", "AAB,BBA,C", "aab,bba,-", "AAB, BBA,-", "AAB,BBA,", "AAB,BBA,--",
        "AAB,BBA,-\n", "AAB,BBA,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-",
        "AAA,BBB,CCC,DDD,EEE,FFF,GGG,HHH,III,JJJ,KKK,LLL,MMM,NNN,OOO,PPP,QQQ,RRR,SSS,TTT,UUU");
    CAPTURE(text);
    CHECK_FALSE(sort::parse_board(text));
}

TEST_CASE("boards are taken as other apps and people write them") {
    const std::string text = GENERATE(
        as<std::string>{}, "AAB,BBA,-", " AAB , BBA , - \r", "A A B, B B A, -", "AAB BBA  -",
        "AAB;BBA;_", "AAB|BBA|...", "AAB / BBA / ---", "aaB,bbA,-", "112,221,-", "001,110,-",
        "1 1 10, 10 10 1, -", "blue blue red, Red red Blue, -", "ggr,rrg,-", "AAa,aaA,-",
        "\xEF\xBB\xBF"
        "AAB,BBA,\xE2\x80\x93",
        "ААБ,ББА,-", "🔴🔴🔵,🔵🔵🔴,-");
    INFO(text << " gives " << read_back(text));
    CHECK(sort::read_board(text).board == tubes("AAB,BBA,-"));
    CHECK(sort::read_board(read_back(text)).board == tubes("AAB,BBA,-"));
}

TEST_CASE("the writer's labels are kept") {
    CHECK(read_back("rrg ggr -") == "rrg,ggr,-");
    CHECK(read_back("1 1 10, 10 10 1, -") == "1 1 10,10 10 1,-");
    // Two of these Hangul letters side by side would be one character.
    CHECK(read_back("B B \u1100, \u1100 \u1100 B") == "B B \u1100,\u1100 \u1100 B");
    CHECK(read_back("AB--,AB--,ABAB") == "AB,AB,ABAB");
}

TEST_CASE("letter case counts where the board adds up that way") {
    CHECK(size_of(tubes("AAA,aaa,BBB,bbb,-")) == sort::BoardSize{4, 1, 3});
    CHECK(size_of(tubes("AAaa,BBbb,-")) == sort::BoardSize{2, 1, 4});
}

TEST_CASE("a fault says what is wrong, and where") {
    const sort::ParsedBoard reading = sort::read_board("ABCA,BBCA,CCAA,-,-");
    CHECK_FALSE(reading.board);
    const sort::TextFault fault = reading.fault.value();
    CHECK(fault.kind == sort::TextFaultKind::miscounted);
    CHECK(fault.position.column == 14);
    CHECK(fault.capacity == 4);
    CHECK(fault.miscounts == std::map<std::string, int>{{"A", 5}, {"B", 3}});
}

TEST_CASE("pours count tubes from 1") {
    CHECK(name(sort::Pour{0, 13}) == "1>14");
    CHECK(sort::parse_pour("1>14") == sort::Pour{0, 13});
    for (const char* const text : {"", ">", "1>", "0>1", "1>25", "1-2", "1>2>3", "-1>2", "1>2 "}) {
        CHECK_FALSE(sort::parse_pour(text));
    }
}

} // namespace
} // namespace chimp::test
