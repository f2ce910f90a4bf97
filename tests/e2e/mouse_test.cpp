#include "e2e/harness/player.hpp"
#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("a touch does not mix, and a press does") {
    const Desk desk;
    Player player(desk, {desk.level({"y . b . (g)"})});

    player.grab("a1");
    player.move_to(player.cell("b1", 0.4));
    player.wait_for({{"hold", {{"rest", "b1"}, {"touching", true}}}});
    player.let_go();
    CHECK(player.shown().at("moves") == Words{"a1-b1"});
    CHECK(colour_at(player.shown(), "b1") == "yellow");
    CHECK(colour_at(player.shown(), "c1") == "blue");

    player.drag("b1+c1");
    CHECK(player.shown().at("balls").size() == 1);
    CHECK(colour_at(player.shown(), "c1") == "green");
}

TEST_CASE("a corner can be turned at home and nowhere else") {
    const Desk desk;
    Player player(desk, {desk.level({"r . .", ". . .", "(r) . ."})});
    player.drag("a1-c1");

    player.grab("c1");
    player.move_to(player.cell("c3"));
    player.let_go();
    CHECK(player.shown().at("moves") == Words{"a1-c1"});
    CHECK(colour_at(player.shown(), "c1") == "red");

    player.drag("c1-a1");
    player.drag("a1-a3");
    player.wait_for({{"won", true}});
}

TEST_CASE("ice carries a ball further than it was dragged") {
    const Desk desk;
    Player player(desk, {desk.level({"r ~ ~ ~ . (r)"})});
    player.grab("a1");
    player.move_to(player.cell("b1"));
    player.wait_for({{"hold", {{"rest", "e1"}}}});
    player.let_go();
    CHECK(player.shown().at("moves") == Words{"a1-e1"});
}

TEST_CASE("a filter splits a mix that is pressed into it") {
    const Desk desk;
    Player player(desk, {desk.level({"(y) g [b] . (b)"})});
    player.drag("b1+c1");
    CHECK(colour_at(player.shown(), "b1") == "yellow");
    CHECK(colour_at(player.shown(), "d1") == "blue");
}

TEST_CASE("a wrong push is flagged, Undo clears it, and the level is won") {
    const Desk desk;
    Player player(desk, {desk.level({"r y b (g)"})});
    player.wait_for({{"par", 2}, {"fewest", 2}, {"dead_end", false}});

    player.drag("b1+a1");
    player.wait_for({{"dead_end", true}, {"fewest", nullptr}});
    CHECK_FALSE(player.shown().at("says").get<std::string>().empty());

    player.click(player.button("undo"));
    player.wait_for({{"dead_end", false}, {"fewest", 2}, {"moves", Words{}}});

    player.drag("b1+c1");
    player.drag("c1-d1");
    CHECK(player.wait_for({{"won", true}}).at("moves") == Words{"b1+c1", "c1-d1"});
}

} // namespace chimp::test
