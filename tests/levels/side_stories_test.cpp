// The thirty side and finale levels. docs/campaign.md has each one's false trail and insight in
// words. These tests prove the false trail, and the parts of the insight that its pins cannot say.

#include "bans.hpp"
#include "support/catch.hpp"

#include <iterator>
#include <map>
#include <sstream>

namespace chimp::test {
namespace {

struct Story {
    std::string false_trail;
    std::vector<KindOfMove> needed;
};

std::map<std::string, Story> stories_up_to_the_falls() {
    return {
        {"1A", {"d2+d3 c1-d1", {making("orange", "a1")}}},
        {"1B", {"d1+c1", {making("mud", "b1"), making("green", "d3")}}},
        {"1C",
         {"c3-b3 a3+b3 b3-b2 d3-a3 b2-b3 d1+d2 d3+b3 b3-c3 b1-b3",
          {any_push_into("d2", Direction::down), filtering("yellow", "yellow"), making("mud", "b3"),
           making("orange", "c3")}}},
        {"2A",
         {"c2-d2 b1+b2 b2-b1 a2+d2 d2-b2 e2-c2", {making("mud", "d2"), making("orange", "b2")}}},
        {"2B",
         {"d3-c3 d4+d2 d1+d2 d3+c3 c3-c2 b3-d3 c2-c3 a3-b3",
          {filtering("blue", "blue"), making("mud", "c3"), stopping("orange", "mud")}}},
        {"2C",
         {"b1-b2 d1-a1 e1-c1 b2-b1 b1+c1 c1+c2 c1-b1 d2-d3 c3+d3 d3-d1",
          {filtering("mud", "red"), filtering("red", "red"), making("mud", "c1"),
           making("orange", "d3")}}},
        {"3A",
         {"a3-a2 a1+a2 a2-a3 b2-a2 b1-a1 c1+a1 a1-d1",
          {making("green", "b1"), making("purple", "a1")}}},
        {"3B",
         {"a4-a3 c3-c4 a2+a3 a3-e3 b1+b2 b3-d3",
          {making("mud", "b3"), filtering("mud", "yellow"), stopping("yellow", "yellow")}}},
        {"3C",
         {"a1+b1 a2-a1 b2-a2 d2+c2 a2+b2 b2-a2 b1-c1",
          {any_push_into("c2", Direction::left), any_push_into("c2", Direction::right),
           filtering("blue", "blue"), filtering("green", "blue"), making("green", "a1"),
           making("mud", "b2")}}},
        {"4A", {"a2-a1 c2+b2 c2-c1 a2-a3 d1+c1 d3+d2 d1+c1", {making("pale mud", "a1")}}},
        {"4B",
         {"b4-a4 a2-a3 a4-b4 d3-c3 c1+c3 c3-c2 b3-d3 b4-b3 c2-c3 c3+b3 b3-c3",
          {making("orange", "b3"), making("peach", "c3"), stopping("red", "red")}}},
        {"4C",
         {"b4+b2 d2-d3 c2-d2 b2-c2 c1+c2 c2-c1 d2-c2",
          {any_push_into("b1", Direction::left), any_push_into("b1", Direction::right),
           making("peach", "b2"), making("pale mud", "c2")}}},
        {"5A",
         {"e2-d2 b3-b2 d3+d2 d2-d3 c2-e2 d3-d2 d2+b2 e2-c2",
          {making("lilac", "d2"), making("purple", "b2")}}},
        {"5B", {"e2-c2 b2+a2 a2+c2", {making("pale mud", "c2")}}},
        {"5C",
         {"e2+e3 c2+a2 a2-e2 e1+e2",
          {making("cream", "e2"), making("peach", "a2"), making("peach", "e2")}}},
    };
}

std::map<std::string, Story> stories_from_the_hollow_on() {
    return {
        {"6A", {"d3+d1 a3+c3 d3-d4 b3-a3 a3-a1 d1+a1", {making("dusty mud", "a3")}}},
        {"6B",
         {"d1-b1 c2-c1 c3-e3 a3-d3 e3+d3 d3+d2 d1+c1 c1-d1 b1-c1",
          {filtering("black", "black"), filtering("dusty red", "black"), making("dusty red", "d3"),
           making("maroon", "c3"), stopping("maroon", "red"), stopping("red", "black")}}},
        {"6C",
         {"a2+a3 d3+c3 c3-c2 a3-d3 a1-a3 c2-c3 c3+a3 a3-c3",
          {making("lilac", "a3"), making("maroon", "c3"), making("plum", "a3")}}},
        {"7A",
         {"c2+b2",
          {making("purple", "d2"), filtering("purple", "red"), stopping("blue", "red"),
           making("purple", "b2")}}},
        {"7B",
         {"d1+d2 e2+d2 d2-d1 c2-e2 e3+e2 e2-e3 a2-e2",
          {making("dusty orange", "e2"), making("dusty yellow", "d2"), making("peach", "d2")}}},
        {"7C",
         {"b2-b1 c2-c1 a2-d2 b1-b2 b2-a2 a4+b4 a4+a2 a2-c2",
          {filtering("blue", "blue"), filtering("green", "blue"), making("green", "a2"),
           making("mud", "c2")}}},
        {"7D",
         {"b2+b1 b1-b2 c1-a1 d1-b1 e1+b1 b1-e1 a1-d1",
          {making("dusty blue", "b2"), making("peach", "b1"), stopping("peach", "dusty blue"),
           stopping("peach", "sky"), stopping("sky", "peach")}}},
        {"8A", {"d1-c1 c3+c1 c1-c2", {making("dusty mud", "c2"), making("olive", "c1")}}},
        {"8B",
         {"c1+c2 c2-d2 b3+c3 c3-c1 d2-c2 c2-c3 a3+c3 c3-a3 c1-c3 c3-b3",
          {making("dusty blue", "c3"), making("green", "c2"), making("mint", "c3")}}},
        {"8C",
         {"c1+b1 b1-c1 a1-b1 b2+b1 b1-b3 d3+b3 b3-b2",
          {making("dusty mud", "b1"), making("dusty orange", "b1"), making("lilac", "b3")}}},
        {"8D",
         {"b2-b3 a2+c2 c2+c3 c2-a2 c4+c3 c2-b2 b3+b2 b2-b3 a2-d2 d1+d2",
          {filtering("black", "black"), filtering("dusty orange", "black"),
           making("dusty orange", "d3"), making("plum", "b2"), making("rust", "d2"),
           stopping("peach", "black")}}},
        {"91",
         {"b1-c1 c3+c1 c1-b1 d1-c1 c4-c2 c5+c2 c2-d2",
          {making("green", "c2"), making("sky", "c1"), making("lilac", "c5"),
           any_push_into("b5", Direction::left), any_push_into("d5", Direction::right),
           any_push_into("d5", Direction::left), any_push_into("b5", Direction::right),
           making("pink", "c2")}}},
        {"92",
         {"a4-c4 g4-d4 d5+d4",
          {making("grey", "d4"), making("dusty blue", "d2"), any_push_into("c2", Direction::left),
           any_push_into("e2", Direction::right), any_push_into("e2", Direction::left),
           making("navy", "d4"), making("cream", "b1")}}},
        {"93",
         {"c4-d4 g5+f5 f5-f4 e4+d4 d4-d1",
          {making("orange", "f4"), making("mud", "f5"), any_push_into("e5", Direction::left),
           any_push_into("c5", Direction::left), making("pink", "b5"),
           any_push_into("c5", Direction::right), making("purple", "d4")}}},
        {"94",
         {"b5-c5 c2+c5 c5-c1 e4-e1 e5-e2 f5-e5 e2-e4 e1-e3 e4+e3 e3-d3",
          {making("green", "e3"), any_push_into("f4", Direction::up), making("mud", "b3"),
           any_push_into("b4", Direction::down), making("pink", "c5"), making("lilac", "c4"),
           any_push_into("d4", Direction::right)}}},
    };
}

} // namespace

TEST_CASE("each side level's false trail is a dead end, and its insight is needed") {
    auto stories = stories_up_to_the_falls();
    stories.merge(stories_from_the_hollow_on());
    for (const SideLevel& side : side_levels()) {
        CAPTURE(side.number);
        const Story& story = stories.at(side.number);
        std::istringstream moves(story.false_trail);
        CHECK(leads_to_dead_end(side.level.puzzle,
                                Words(std::istream_iterator<std::string>(moves), {})));
        for (const KindOfMove& kind : story.needed) {
            CHECK(cannot_be_won_without(side.level.puzzle, kind));
        }
    }
}

} // namespace chimp::test
