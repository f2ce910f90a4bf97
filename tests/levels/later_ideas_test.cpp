// Levels 31 to 90. docs/campaign.md has each one's idea in words, and its file pins as much of the
// idea as `needs` can say. These tests prove the rest: which ball moves, or on which cell.

#include "bans.hpp"
#include "support/catch.hpp"

#include <map>

namespace chimp::test {
namespace {

std::map<int, std::vector<KindOfMove>> ideas_of_clouds_and_falls() {
    return {
        {31, {making("mint", "b1")}},
        {32, {filtering("lilac", "white")}},
        {34, {filtering("pink", "white")}},
        {35, {filtering("mud", "yellow")}},
        {37, {filtering("pale mud", "blue")}},
        {38, {stopping("white", "orange"), stopping("blue", "white"), stopping("peach", "blue")}},
        {40, {filtering("sky", "white")}},
        {41, {stopping("red", "white"), stopping("green", "red"), stopping("pink", "green")}},
        {42, {filtering("pink", "white"), stopping("red", "green")}},
        {43, {any_birth_on_ice()}},
        {44, {any_birth_on_ice(), stopping("yellow", "red")}},
        {45, {stopping("red", "blue")}},
        {46, {stopping("green", "red")}},
        {47, {any_birth_on_ice()}},
        {48, {filtering("orange", "yellow")}},
        {49, {stopping("red", "red"), any_birth_on_ice()}},
        {50, {stopping("blue", "red"), stopping("purple", "blue")}},
        {51, {filtering("green", "yellow"), filtering("mud", "red")}},
        {52, {filtering("mud", "yellow"), stopping("red", "blue")}},
        {53, {stopping("orange", "yellow")}},
        {54, {stopping("red", "any")}},
    };
}

std::map<int, std::vector<KindOfMove>> ideas_from_the_hollow_on() {
    return {
        {55, {making("maroon", "b2")}},
        {56, {making("dusty purple", "d2")}},
        {57, {filtering("grey", "black")}},
        {59, {filtering("pink", "white"), filtering("navy", "black"), making("purple", "c2")}},
        {60, {filtering("grey", "white")}},
        {61,
         {stopping("black", "green"), stopping("white", "green"), stopping("forest", "white"),
          any_birth_on_ice()}},
        {66, {stopping("maroon", "mint")}},
        {67, {making("purple", "c2")}},
        {68, {filtering("purple", "blue")}},
        {69, {stopping("red", "green")}},
        {71, {filtering("mud", "red")}},
        {74, {stopping("green", "mud")}},
        {75, {filtering("orange", "red")}},
        {76, {filtering("purple", "blue"), stopping("purple", "blue")}},
        {77, {stopping("purple", "mud")}},
        {78, {stopping("yellow", "green"), stopping("red", "yellow"), filtering("mud", "blue")}},
        {79,
         {stopping("yellow", "blue"), stopping("green", "yellow"), stopping("orange", "green")}},
        {80, {stopping("blue", "mud")}},
        {81, {stopping("red", "yellow"), stopping("green", "red")}},
        {82, {stopping("blue", "black"), stopping("blue", "orange")}},
        {83, {stopping("yellow", "cream"), stopping("dusty orange", "white")}},
        {84, {filtering("mint", "white"), filtering("pink", "white"), filtering("grey", "white")}},
        {85, {filtering("mud", "blue"), filtering("green", "blue")}},
        {86, {stopping("sky", "black")}},
        {87, {stopping("yellow", "green"), stopping("blue", "green"), stopping("green", "yellow")}},
        {89, {stopping("purple", "red"), stopping("blue", "red")}},
        {90, {filtering("dusty mud", "white")}},
    };
}

} // namespace

TEST_CASE("no later level can be won without each part of its idea") {
    auto ideas = ideas_of_clouds_and_falls();
    ideas.merge(ideas_from_the_hollow_on());
    for (const auto& [number, kinds] : ideas) {
        const Puzzle level = campaign_level(number).puzzle;
        int part = 0;
        for (const KindOfMove& kind : kinds) {
            CAPTURE(number, part++);
            CHECK(cannot_be_won_without(level, kind));
        }
    }
}

} // namespace chimp::test
