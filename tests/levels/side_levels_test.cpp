// What the thirty side and finale levels keep to as a whole.

#include "bans.hpp"
#include "chimp/deal/signature.hpp"
#include "chimp/solve/study.hpp"
#include "support/catch.hpp"
#include "support/symmetries.hpp"

#include <algorithm>
#include <set>

namespace chimp::test {
namespace {

constexpr std::size_t white_chapter = 4;
constexpr std::size_t icy_home_chapter = 5;
constexpr std::size_t black_chapter = 6;
constexpr std::size_t spare_ball_chapter = 7;

/// Returns the level's ideas under whichever swap of colours makes them sort first.
std::set<solve::Idea> ideas_up_to_colours(const Puzzle& puzzle) {
    const std::vector<solve::Idea> ideas = solve::needed_ideas(puzzle).value();
    std::set<std::set<solve::Idea>> swapped;
    Recolouring into = primaries;
    const auto first_neutral = std::next(into.begin(), hue_primaries.size());
    do {
        std::set<solve::Idea> one;
        for (const solve::Idea idea : ideas) {
            one.emplace(idea.technique, recoloured(idea.colour, into));
        }
        swapped.insert(one);
    } while (std::next_permutation(into.begin(), first_neutral) ||
             std::next_permutation(first_neutral, into.end()));
    return *swapped.begin();
}

bool has_ball_or_ring_of_both_shades(const Puzzle& puzzle) {
    const Colour grey = mix(Colour::white, Colour::black);
    return std::ranges::any_of(puzzle.board.cells(), [&](Cell cell) {
        const Square square = square_at(puzzle, cell);
        return holds(square.ball, grey) || holds(square.tile.ring, grey);
    });
}

} // namespace

TEST_CASE("six chapters have three side levels, two have four, and the finale has four levels") {
    std::vector<int> counts(9);
    for (const SideLevel& side : side_levels()) {
        ++counts.at(side.chapter - 1);
    }
    CHECK(counts == std::vector{3, 3, 3, 3, 3, 3, 4, 4, 4});
}

TEST_CASE("a side level pins its shortest answer, and has no ball or filter to spare") {
    for (const SideLevel& side : side_levels()) {
        CAPTURE(side.number);
        const Puzzle& puzzle = side.level.puzzle;
        CHECK(side.level.pins.answer == solve::shortest_answer(puzzle.board, puzzle.start).moves);
        CHECK_FALSE(side.level.hint.empty());
        const std::vector<solve::Piece> useless = solve::useless_pieces(puzzle).value();
        CHECK(std::ranges::count(useless, solve::PieceKind::ball, &solve::Piece::kind) == 0);
        CHECK(std::ranges::count(useless, solve::PieceKind::filter, &solve::Piece::kind) == 0);
    }
}

TEST_CASE("a side level uses only what its chapter has taught") {
    for (const auto& [number, chapter, level] : side_levels()) {
        CAPTURE(number);
        const Puzzle& puzzle = level.puzzle;
        CHECK((chapter >= white_chapter || !holds(primaries_in(puzzle), Colour::white)));
        CHECK((chapter >= black_chapter || !holds(primaries_in(puzzle), Colour::black)));
        CHECK(
            (chapter >= icy_home_chapter || par_without(puzzle, any_birth_on_ice()) == level.par));
        CHECK(
            (chapter >= spare_ball_chapter ||
             play_legal(puzzle, level.pins.answer).position.size() == puzzle.board.rings().size()));
    }
}

TEST_CASE("each side level has a set of ideas and a story that no other level has") {
    std::multiset<std::set<solve::Idea>> all_ideas;
    std::vector<deal::LevelSignature> all_stories;
    for (const files::PackEntry& entry : campaign().entries) {
        all_ideas.insert(ideas_up_to_colours(entry.reading.level.value().puzzle));
        all_stories.push_back(deal::signature_of(entry.reading.level.value().puzzle).value());
    }
    for (const SideLevel& side : side_levels()) {
        CAPTURE(side.number);
        CHECK(all_ideas.count(ideas_up_to_colours(side.level.puzzle)) == 1);
        CHECK(std::ranges::count(all_stories, deal::signature_of(side.level.puzzle).value()) == 1);
    }
}

TEST_CASE("at least five side levels cannot be won with their black made white") {
    const auto turns_on_two_shades = [](const SideLevel& side) {
        const Puzzle& puzzle = side.level.puzzle;
        const Puzzle pale = recoloured(
            puzzle, {Colour::red, Colour::yellow, Colour::blue, Colour::white, Colour::white});
        return !has_ball_or_ring_of_both_shades(puzzle) &&
               solve::find_par(pale.board, pale.start).verdict == solve::Verdict::unwinnable;
    };
    CHECK(std::ranges::count_if(side_levels(), turns_on_two_shades) >= 5);
}

} // namespace chimp::test
