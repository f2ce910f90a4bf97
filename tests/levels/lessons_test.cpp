// Levels 1 to 12. Each pins its lesson, or else its obvious first try runs into it.

#include "campaign.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>

namespace chimp::test {
namespace {

using solve::Technique;

constexpr int last_lesson = 12;
constexpr int mix_lesson = 2;
constexpr int mud_lesson = 7;
constexpr int filter_lesson = 8;
constexpr int ice_lesson = 11;

struct Taught {
    Technique technique;
    int level;
};

/// What is not here is left for the player to find, later on.
constexpr std::array syllabus{Taught{Technique::mix, mix_lesson}, Taught{Technique::turn, 5},
                              Taught{Technique::filter, filter_lesson}, Taught{Technique::split, 9},
                              Taught{Technique::stopper, last_lesson}};

std::vector<solve::Idea> untaught_at(int number) {
    std::vector<solve::Idea> untaught(solve::core_techniques.begin(), solve::core_techniques.end());
    // Move by move, a hitchhike cannot be told from a split.
    std::erase(untaught, Technique::hitchhike);
    for (const Taught taught : syllabus) {
        if (taught.level <= number) {
            std::erase(untaught, taught.technique);
        }
    }
    return untaught;
}

/// The first level that may show such a square.
int lesson_of(Square square) {
    if (square.tile.ground == Ground::ice) {
        return ice_lesson;
    }
    if (square.tile.ground == Ground::filter) {
        return filter_lesson;
    }
    const int most = std::max(primary_count(square.ball), primary_count(square.tile.ring));
    if (most == primary_count(Colour::mud)) {
        return mud_lesson;
    }
    return most > 1 ? mix_lesson : 1;
}

bool may_follow(const Puzzle& level, const Words& moves, std::string_view move) {
    return is_legal(level.board, after(level, moves), move_of(move));
}

/// What the ball on a cell runs into, after the moves.
std::optional<Contact> contact_after(const Puzzle& level, const Words& moves, std::string_view cell,
                                     Direction way) {
    const Position position = after(level, moves);
    const auto ball = position.at(cell_of(cell));
    const auto reached = ball ? reach(level.board, position, *ball, way) : std::nullopt;
    return reached ? std::optional(reached->contact) : std::nullopt;
}

} // namespace

TEST_CASE("a lesson shows and asks for nothing that is not yet taught") {
    const int number = GENERATE(range(1, last_lesson + 1));
    CAPTURE(number);
    const files::Level level = campaign_level(number);
    for (const Cell cell : level.puzzle.board.cells()) {
        CAPTURE(name(cell));
        CHECK(lesson_of(square_at(level.puzzle, cell)) <= number);
    }
    CHECK(par_without(level.puzzle, any_use_of(untaught_at(number))) == level.par);
}

TEST_CASE("level 1 has one ball, one way to go, and a ring at the end of it") {
    const Puzzle level = campaign_level(1).puzzle;
    CHECK(names_of(legal_moves(level.board, level.start)) == Words{"a1-b1", "a1-c1", "a1-d1"});
    CHECK(is_won(level.board, after(level, {"a1-d1"})));
}

TEST_CASE("on level 3 the nearest ring is round a corner that neither ball can turn") {
    const Puzzle level = campaign_level(3).puzzle;
    CHECK_FALSE(may_follow(level, {"b1-a1"}, "a1-a2"));
    CHECK_FALSE(may_follow(level, {"b1-b2"}, "b2-a2"));
    CHECK_FALSE(may_follow(level, {"d2-e2"}, "e2-e1"));
    CHECK_FALSE(may_follow(level, {"d2-d1"}, "d1-e1"));
}

TEST_CASE("on level 4 pushing from left to right loses, and the other way does not") {
    const Puzzle level = campaign_level(4).puzzle;
    CHECK(leads_to_dead_end(level, {"a1+d1"}));
    CHECK_FALSE(leads_to_dead_end(level, {"d1+a1"}));
}

TEST_CASE("on level 5 a ball must step aside and come home again") {
    const Puzzle level = campaign_level(5).puzzle;
    CHECK_FALSE(may_follow(level, {}, "a2-e2"));
    CHECK_FALSE(may_follow(level, {"c2-b2"}, "a2-e2"));
}

TEST_CASE("on level 6 an outer ball bumps its twin, and then the first mix") {
    const Puzzle level = campaign_level(6).puzzle;
    CHECK(contact_after(level, {}, "a2", Direction::right) == Contact::bump);
    CHECK(contact_after(level, {}, "d2", Direction::left) == Contact::bump);
    CHECK(contact_after(level, {"b2+c2"}, "a2", Direction::right) == Contact::bump);
    CHECK(contact_after(level, {"b2+c2"}, "d2", Direction::left) == Contact::bump);
}

TEST_CASE("on level 7 heading straight for the ring makes mud, and loses") {
    const Puzzle level = campaign_level(7).puzzle;
    for (const Words& moves : {Words{"a2+c2", "c2+e2"}, Words{"c1+c2", "a2+c2"}}) {
        CAPTURE(moves);
        CHECK(std::ranges::count(after(level, moves), Colour::mud, &Ball::colour) == 1);
        CHECK(leads_to_dead_end(level, moves));
    }
}

TEST_CASE("on level 8 the filter gives a new home") {
    const Puzzle level = campaign_level(8).puzzle;
    CHECK(after(level, {"a1+c1"}).at(cell_of("d1")) == born(cell_of("d1"), Colour::yellow));
}

TEST_CASE("on level 11 the ice carries a ball past the nearest ring") {
    const Puzzle level = campaign_level(11).puzzle;
    CHECK_FALSE(may_follow(level, {}, "a1-c1"));
    CHECK(may_follow(level, {}, "a1-e1"));
}

} // namespace chimp::test
