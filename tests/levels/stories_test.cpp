// What levels 31 to 90 keep to as a whole.

#include "bans.hpp"
#include "chimp/deal/signature.hpp"
#include "chimp/solve/answer.hpp"
#include "chimp/solve/study.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

constexpr int first_with_a_hint = 13;

/// True if, in the answer, what came through a filter is next pushed back through it.
bool goes_straight_back(const files::Level& level) {
    std::optional<Move> last_push;
    for (const Move move : level.pins.answer) {
        if (move.kind == MoveKind::push) {
            if (last_push && last_push->to == move.to &&
                level.puzzle.board[move.to].ground == Ground::filter &&
                direction(move) == opposite(direction(*last_push))) {
                return true;
            }
            last_push = move;
        }
    }
    return false;
}

bool leaves_a_spare_ball(const files::Level& level) {
    return play_legal(level.puzzle, level.pins.answer).position.size() >
           level.puzzle.board.rings().size();
}

template <class Test>
std::vector<int> later_levels_where(Test is_so) {
    std::vector<int> numbers;
    for (int number = first_later_level; number <= campaign_length; ++number) {
        if (is_so(campaign_level(number))) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

} // namespace

TEST_CASE("no later level tells the story of another from 13 on") {
    std::vector<deal::LevelSignature> told;
    for (int number = first_with_a_hint; number <= campaign_length; ++number) {
        const deal::LevelSignature story =
            deal::signature_of(campaign_level(number).puzzle).value();
        CAPTURE(number, story.pushes);
        CHECK((number < first_later_level || std::ranges::count(told, story) == 0));
        told.push_back(story);
    }
}

TEST_CASE("a later level pins the shortest answer, and all that it needs") {
    const int number = GENERATE(range(first_later_level, campaign_length + 1));
    CAPTURE(number);
    const files::Level level = campaign_level(number);
    CHECK(level.pins.answer ==
          solve::shortest_answer(level.puzzle.board, level.puzzle.start).moves);
    const std::vector<solve::Technique> needs = deal::signature_of(level.puzzle).value().needs;
    CHECK(std::ranges::includes(level.pins.needs,
                                std::vector<solve::Idea>(needs.begin(), needs.end())));
}

TEST_CASE("no later level has a useless ball or filter, but for the one that teaches decoys") {
    const auto has_decoy = [](const files::Level& level) {
        return std::ranges::any_of(solve::useless_pieces(level.puzzle).value(),
                                   [](solve::Piece piece) {
                                       return piece.kind == solve::PieceKind::ball ||
                                              piece.kind == solve::PieceKind::filter;
                                   });
    };
    CHECK(later_levels_where(has_decoy) == std::vector{68});
}

TEST_CASE("every level after the lessons has a hint of its own") {
    std::vector<std::string> hints{""};
    for (int number = first_with_a_hint; number <= campaign_length; ++number) {
        CAPTURE(number);
        hints.push_back(campaign_level(number).hint);
        CHECK(std::ranges::count(hints, hints.back()) == 1);
    }
}

TEST_CASE("at most a quarter of the later levels go straight back through a filter") {
    files::Level example{puzzle({"o [r] .", "(o) # #"})};
    example.pins.answer = {move_of("a1+b1"), move_of("c1+b1")};
    CHECK(goes_straight_back(example));
    CHECK(later_levels_where(goes_straight_back).size() <= 15);
}

TEST_CASE("at least 24 later levels use white or black, and black waits for its own chapter") {
    const auto levels_with = [](Colour shades) {
        return later_levels_where([shades](const files::Level& level) {
            return shared(primaries_in(level.puzzle), shades) != Colour::none;
        });
    };
    CHECK(levels_with(mix(Colour::white, Colour::black)).size() >= 24);
    CHECK(levels_with(Colour::white).at(0) == 31);
    CHECK(levels_with(Colour::black).at(0) == 55);
}

TEST_CASE("a home on ice and a spare ball are first needed where they are taught") {
    const auto needs_home_on_ice = [](const files::Level& level) {
        return cannot_be_won_without(level.puzzle, any_birth_on_ice());
    };
    CHECK(later_levels_where(needs_home_on_ice).at(0) == 43);
    CHECK(later_levels_where(leaves_a_spare_ball).at(0) == 67);
}

} // namespace chimp::test
