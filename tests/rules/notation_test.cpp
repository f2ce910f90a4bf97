#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

namespace chimp::test {

TEST_CASE("moves read back in either letter case, and nonsense does not") {
    CHECK(name(move_of("A1+L1")) == "a1+l1");
    CHECK(name(move_of("c12-c10")) == "c12-c10");
    for (const char* text : {"", "a1", "a1-a1", "a1-b2", "a0-a1", "a1-a13", "m1-a1", "a1-a2x",
                             "a01-a2", "a1--a2", "a1-a99999999999999"}) {
        INFO(text);
        CHECK_FALSE(parse_move(text));
    }
}

TEST_CASE("moves sort bytewise, so row 10 comes before row 2") {
    CHECK(move_of("a1+a3") < move_of("a1-a2"));
    CHECK(move_of("a1-a10") < move_of("a1-a2"));
    CHECK(move_of("a1-a2") < move_of("a10-a1"));
}

TEST_CASE("every move of the largest board sorts as its name does") {
    const std::vector<Cell> cells = Board(max_side, max_side).cells();
    std::vector<Move> moves;
    for (const Cell from : cells) {
        for (const Cell to : cells) {
            if (in_line(from, to)) {
                moves.push_back({from, MoveKind::roll, to});
                moves.push_back({from, MoveKind::push, to});
            }
        }
    }
    std::sort(moves.begin(), moves.end());
    CHECK(std::ranges::is_sorted(names_of(moves)));
}

TEST_CASE("a picture is aligned and reads back") {
    CHECK(picture(puzzle({"Y . ~B(G)", "[r] # ~"})) == Words{"y   . ~b(g)", "[r] # ~"});
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        REQUIRE(parse_picture(picture(random_puzzle(seed))) == random_puzzle(seed));
    }
}

TEST_CASE("a colour's letters are read in any order and written in one") {
    CHECK(picture(puzzle({"Wr ~kw(wB) (kwg) [K]"})) == Words{"rw ~wk(bw) (gwk) [k]"});
    std::set<std::string_view> names_seen;
    for (const Colour colour : colours) {
        CHECK(names_seen.insert(name(colour)).second);
        std::string text = letters(colour);
        std::ranges::sort(text);
        do {
            CHECK(colour_from_letters(text) == colour);
        } while (std::next_permutation(text.begin(), text.end()));
    }
}

TEST_CASE("an unclean picture is refused") {
    for (const Words& rows : std::vector<Words>{{},
                                                {""},
                                                {"r .", "."},
                                                {"[g]"},
                                                {"#r"},
                                                {"rr"},
                                                {"(r"},
                                                {"ww"},
                                                {"rwb"},
                                                {"[rw]"},
                                                {"[wk]"},
                                                {"()"},
                                                {"r()"},
                                                Words(13, ".")}) {
        CHECK_FALSE(parse_picture(rows));
    }
}

} // namespace chimp::test
