#include "chimp/files/sort_fault.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

/// The column and the error.
std::string fault_of(std::string_view text) {
    const sort::TextFault fault = sort::read_board(text).fault.value();
    return std::to_string(fault.position.column) + ": " + files::describe(fault);
}

} // namespace

TEST_CASE("a miscounted board is refused with the colour and its count") {
    CHECK(fault_of("ABCA,BBCA,CCAA,-,-") ==
          "14: colour A has 5 balls, colour B has 3 balls, but each colour needs 4 to fill a tube");
    CHECK_THAT(fault_of("AAAB,BBBB,-"), mentions("each colour needs 4"));
    CHECK_THAT(fault_of("AAB,BB,-"), mentions("colour A has 2 balls, but each colour needs 3"));
    CHECK_THAT(fault_of("ABCA,BBCA,CCA,-,-"), mentions(": colour B has 3 balls, but"));
    CHECK_THAT(fault_of("abca,BBCA,CCAX,-,-"), mentions("B has 3 balls, colour X has 1 ball, but"));
    CHECK_THAT(fault_of("RBRG,BGGR,GRBB,1,2,3,4"), mentions("each colour needs 4"));
    CHECK_THAT(fault_of("1 1 10, 10 10 10, -"), mentions("colour 10 has 4 balls"));
}

TEST_CASE("every other fault is named, with its place") {
    CHECK_THAT(fault_of(""), mentions("1: there are no balls"));
    CHECK_THAT(fault_of("-,-"), mentions("1: there are no balls"));
    CHECK_THAT(fault_of("Tube 1:\nTube 2:"), mentions("1: there are no balls"));
    CHECK_THAT(fault_of("A: RRB B: BBR C: -"), mentions("1: labels cannot be told from balls"));
    CHECK_THAT(fault_of("AAB,B*A,-"), mentions("6: '*' cannot be a ball"));
    CHECK_THAT(fault_of("AAB,B?A,-"), mentions("6: the board has hidden balls"));
    CHECK_THAT(fault_of("[[1,1,2],[2,2,1]"), mentions("1: the bracket '[' has no partner"));
    CHECK_THAT(fault_of("[AAB] [BBA] -"), mentions("13: this is outside the brackets"));
    CHECK_THAT(fault_of("121,212,000"), mentions("with 0 as a colour and with 0 as an empty"));
    CHECK_THAT(fault_of("AB CD,AB CD,CD AB,CD AB,-"),
               mentions(R"(as "AB CD,AB CD,CD AB,CD AB,-" and as "ABCD,ABCD,CDAB,CDAB,-")"));
    CHECK_THAT(fault_of("AB.\nAB.\nBA."),
               mentions(R"(as "BAA,ABB,-" with a tube in each column and as "AB,AB,BA" with one)"));
    CHECK_THAT(fault_of("AAB-,BBA-,----"), mentions("4: tube 1 has 4 places, but a tube holds 3"));
    CHECK_THAT(fault_of(" A\nA B\nA B B\n+---+"), mentions("do not line up"));
    CHECK_THAT(fault_of("AAB,BBA,- # left to right, top to bottom"), mentions("which end"));
    CHECK_THAT(fault_of("top top down, down down top, -"), mentions("which end"));
    CHECK_THAT(fault_of("AAB,BBA,- # top first, or bottom first"), mentions("which end"));
    CHECK_THAT(fault_of("ÄÄB,\x1B[2J"), mentions("5: the character U+001B"));
    CHECK_THAT(fault_of("AAB,\xFF"), mentions("5: this is not UTF-8 text"));
    CHECK_THAT(fault_of("AAB,\xC1\x81"), mentions("5: this is not UTF-8 text"));
    CHECK_THAT(fault_of("AAB,\xF0\x9F"), mentions("5: this is not UTF-8 text"));
    CHECK_THAT(fault_of("AAB,BBA,,-"), mentions("9: tube 3 is blank"));
    CHECK_THAT(fault_of("AAB,-BB,A"), mentions("6: tube 2 has a ball above a gap"));
    CHECK_THAT(fault_of("AABB,BA,-"), mentions("4: tube 1 has 4 balls, but a tube holds 3"));
    CHECK_THAT(fault_of("AAAA,-"), mentions("1 colour, but it needs 2 to 20"));
    CHECK_THAT(fault_of("AB,BA,-"), mentions("2 balls, but a tube holds 3 to 6"));
    CHECK_THAT(fault_of("AAAAAAA,BBBBBBB"), mentions("7 balls, but a tube holds 3 to 6"));
    CHECK_THAT(fault_of("AAA,BBB,CCC,DDD,EEE,FFF,GGG,HHH,III,JJJ,KKK,LLL,MMM,NNN,OOO,PPP,QQQ,RRR,"
                        "SSS,TTT,UUU"),
               mentions("21 colours"));
    CHECK_THAT(fault_of("AAA,BBB,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-,-"),
               mentions("25 tubes"));
    CHECK_THAT(fault_of(std::string(100'000, 'A')), mentions("too long"));
}

} // namespace chimp::test
