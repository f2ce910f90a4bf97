#include "e2e/harness/player.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using TubePairs = std::vector<std::pair<int, int>>;

Spot tube_spot(const Player& player, int number) {
    const Shown& centre = player.shown().at("tubes").at(number - 1);
    return {centre.at(0), centre.at(1)};
}

/// Clicks on without waiting, so most clicks come while balls are in the air.
void click_pours(const Player& player, const TubePairs& pours) {
    for (const auto& [from, to] : pours) {
        player.click(tube_spot(player, from));
        player.click(tube_spot(player, to));
    }
}

} // namespace

TEST_CASE("Ball Sort's first level is reached from the title, and sorted by quick clicks") {
    const Desk desk;
    Player player(desk);
    player.click(player.button("ball_sort"));
    player.click(player.button("ladder"));
    player.wait_for({{"screen", "sort"}, {"par", 9}, {"fewest", 9}});

    click_pours(player, {{3, 4}, {2, 3}, {2, 4}, {3, 2}, {3, 4}, {1, 4}, {1, 3}, {2, 1}, {3, 2}});
    player.wait_for({{"won", true}});
    CHECK(player.shown().at("moves").size() == 9);
    CHECK(player.shown().at("sort").at("board") == "AAAA,CCCC,-,BBBB,-");

    player.click(player.button("next"));
    player.wait_for({{"screen", "sort"}, {"won", false}});
    CHECK(player.shown().at("moves").empty());
}

TEST_CASE("a board is painted by clicks, and its answer is followed to the end") {
    const Desk desk;
    Player player(desk);
    player.click(player.button("ball_sort"));
    player.click(player.button("solve_mine"));
    for (const char* const dial :
         {"tubes_down", "tubes_down", "tubes_down", "tubes_down", "capacity_down"}) {
        player.click(player.button(dial));
    }
    player.wait_until("three short tubes", [](const Shown& shown) {
        return std::ranges::count(shown.at("texts").get<Words>(), "3 to a tube") == 1;
    });
    // A tube's spot is its middle place, and places are 64 pixels apart.
    const auto paint = [&](const char* colour, int tube, int places_up) {
        player.click(player.button(colour));
        Spot spot = tube_spot(player, tube);
        spot.y -= 64 * places_up;
        player.click(spot);
    };
    // A click above a tube adds a ball to it.
    for (const char* const colour : {"teal", "teal", "red"}) {
        paint(colour, 1, 2);
    }
    // A click on a place paints that place, so the top one can come first.
    paint("teal", 2, 1);
    paint("red", 2, -1);
    paint("red", 2, 0);
    player.wait_for(
        {{"own_board",
          {{"board", "teal teal red,red red teal,-"}, {"pours", Words{"2>3", "1>2", "3>1"}}}}});

    player.click(player.button("answer"));
    for (int step = 1; step <= 3; ++step) {
        player.click(player.button("next"));
        player.wait_for({{"screen", "sort_answer"}, {"own_board", {{"step", step}}}});
    }
    CHECK(player.shown().at("own_board").at("board") == "teal teal teal,red red red,-");
}

TEST_CASE("a board that starts with an empty tube is not taken for an option") {
    const Desk desk;
    Player player(desk, {"-,BBBA,CACC,BAAC,-"});
    CHECK(player.wait_for({{"screen", "sort"}, {"par", 7}}).at("code") == "-,BBBA,CACC,BAAC,-");
}

TEST_CASE("a wasted pour raises Fewest, more lead to a dead end, and Undo leads out") {
    const Desk desk;
    Player player(desk, {"FCDB,FFAD,BCDA,FBED,EAEC,ECBA,-,-"});
    player.wait_for({{"screen", "sort"}, {"par", 20}, {"fewest", 20}});

    player.press(tube_spot(player, 1));
    player.wait_for({{"sort", {{"lifted", 1}}}});
    player.move_to(tube_spot(player, 7));
    player.release();
    player.wait_for({{"moves", Words{"1>7"}}});
    CHECK(player.shown().at("fewest") == 21);

    click_pours(player, {{4, 1}, {4, 8}, {4, 7}});
    player.wait_for({{"dead_end", true}});
    CHECK(player.shown().at("moves").size() == 4);
    CHECK(player.shown().at("fewest").is_null());

    player.click(player.button("undo"));
    player.wait_for({{"dead_end", false}});
    CHECK(player.shown().at("fewest").is_number());
}

} // namespace chimp::test
