#include "boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

/// The board in the writer's own labels, or the column and the error.
std::string read_back(std::string_view text) {
    const sort::Reading reading = sort::read_board(text);
    return reading.board ? name(*reading.board, reading.labels)
                         : std::to_string(reading.column) + ": " + reading.error;
}

TEST_CASE("a board reads back as it was written") {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const sort::Board board = scattered_tubes(seed);
        REQUIRE(tubes(name(board)) == board);
    }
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
    CHECK(read_back("AB--,AB--,ABAB") == "AB,AB,ABAB");
}

TEST_CASE("letter case counts where the board adds up that way") {
    CHECK(size_of(tubes("AAA,aaa,BBB,bbb,-")) == sort::Size{4, 1, 3});
    CHECK(size_of(tubes("AAaa,BBbb,-")) == sort::Size{2, 1, 4});
}

TEST_CASE("a miscounted board is refused with the colour and its count") {
    CHECK(read_back("ABCA,BBCA,CCAA,-,-") ==
          "14: colour A has 5 balls, colour B has 3 balls, but each colour needs 4 to fill a tube");
    CHECK_THAT(read_back("AAAB,BBBB,-"), mentions("each colour needs 4"));
    CHECK_THAT(read_back("ABCA,BBCA,CCA,-,-"), mentions(": colour B has 3 balls, but"));
    CHECK_THAT(read_back("abca,BBCA,CCAX,-,-"),
               mentions("B has 3 balls, colour X has 1 ball, but"));
    CHECK_THAT(read_back("1 1 10, 10 10 10, -"), mentions("colour 10 has 4 balls"));
}

TEST_CASE("every other fault is named, with its place") {
    CHECK_THAT(read_back(""), mentions("1: there are no balls"));
    CHECK_THAT(read_back("-,-"), mentions("1: there are no balls"));
    CHECK_THAT(read_back("AAB,B?A,-"), mentions("6: '?' cannot be a ball"));
    CHECK_THAT(read_back("ÄÄB,\x1B[2J"), mentions("5: the character U+001B"));
    CHECK_THAT(read_back("AAB,\xFF"), mentions("5: a byte that is not UTF-8"));
    CHECK_THAT(read_back("AAB,\xC1\x81"), mentions("5: a byte that is not UTF-8"));
    CHECK_THAT(read_back("AAB,\xF0\x9F"), mentions("5: a byte that is not UTF-8"));
    CHECK_THAT(read_back("AAB,BBA,,-"), mentions("9: tube 3 is blank"));
    CHECK_THAT(read_back("AAB,-BB,A"), mentions("6: tube 2 has a ball above a gap"));
    CHECK_THAT(read_back("AABB,BA,-"), mentions("4: tube 1 has 4 balls, but a tube holds 3"));
    CHECK_THAT(read_back("AAAA,-"), mentions("1 colour, but it needs 2 to 12"));
    CHECK_THAT(read_back("AB,BA,-"), mentions("2 balls, but a tube holds 3 to 6"));
    CHECK_THAT(read_back("AAAAAAA,BBBBBBB"), mentions("7 balls, but a tube holds 3 to 6"));
    CHECK_THAT(read_back("AAA,BBB,CCC,DDD,EEE,FFF,GGG,HHH,III,JJJ,KKK,LLL,MMM"),
               mentions("13 colours"));
    CHECK_THAT(read_back("AAA,BBB,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-"), mentions("17 tubes"));
    CHECK_THAT(read_back(std::string(100'000, 'A')), mentions("too long"));
}

TEST_CASE("pours count tubes from 1") {
    CHECK(name(sort::Pour{0, 13}) == "1>14");
    CHECK(sort::parse_pour("1>14") == sort::Pour{0, 13});
    for (const char* const text : {"", ">", "1>", "0>1", "1>17", "1-2", "1>2>3", "-1>2", "1>2 "}) {
        CHECK_FALSE(sort::parse_pour(text));
    }
}

} // namespace
} // namespace chimp::test
