#include "chimp/solve/farthest.hpp"
#include "search.hpp"
#include "solve/samples.hpp"
#include "support/catch.hpp"
#include "support/symmetries.hpp"

#include <thread>

namespace chimp::test {
namespace {

void check_map(const Sample& sample, solve::Budget budget, std::optional<std::size_t> room = {}) {
    INFO(drawn(sample.puzzle));
    const auto map = solve::map_with_room(room, sample.puzzle.board, sample.puzzle.start, budget);
    REQUIRE(map);
    std::size_t lost = 0;
    std::size_t won = 0;
    std::size_t wrong = 0;
    for (const auto& [position, node] : sample.plain) {
        lost += node.remaining ? 0 : 1;
        won += node.remaining == 0 ? 1 : 0;
        wrong += map->contains(position) && map->remaining(position) == node.remaining ? 0 : 1;
    }
    CHECK(wrong == 0);
    CHECK(map->positions() == sample.plain.size());
    CHECK(map->lost() == lost);
    CHECK(map->won() == won);
    CHECK(map->par() == sample.par());
}

} // namespace

TEST_CASE("the map agrees with the plain one on every position") {
    for (const Sample& sample : samples()) {
        check_map(sample, {});
    }
}

TEST_CASE("the map is the same when some families, or all, are hashed") {
    for (const Sample& sample : samples()) {
        check_map(sample, {}, 0);
        check_map(sample, {}, sample.plain.size() / 2);
    }
}

TEST_CASE("a map fits a budget of exactly its positions, and no smaller one") {
    for (const Sample& sample : samples()) {
        check_map(sample, {sample.plain.size()});
        CHECK_FALSE(solve::map_positions(sample.puzzle.board, sample.puzzle.start,
                                         {sample.plain.size() - 1}));
    }
}

TEST_CASE("turning, mirroring and recolouring change no count") {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const Puzzle level = random_puzzle(seed);
        const solve::Map map = solve::map_positions(level.board, level.start).value();
        for (const Puzzle& like : symmetric_variants(level)) {
            const solve::Map other = solve::map_positions(like.board, like.start).value();
            CHECK(other.positions() == map.positions());
            CHECK(other.lost() == map.lost());
            CHECK(other.won() == map.won());
            CHECK(other.par() == map.par());
        }
    }
}

TEST_CASE("a won start is a map of one position") {
    const Puzzle level = puzzle({"r . (r)"});
    const solve::Map map = solve::map_positions(level.board, after(level, {"a1-c1"})).value();
    CHECK(map.positions() == 1);
    CHECK(map.won() == 1);
    CHECK(map.par() == 0);
}

TEST_CASE("a map does not contain what its start cannot reach") {
    const Puzzle level = puzzle({"r ~ (r) .", ". # .   ."});
    const solve::Map map = solve::map_positions(level.board, level.start).value();
    const Cell home = cell_of("a1");
    const Ball stray =
        GENERATE_COPY(Ball{cell_of("b1"), Colour::red, home},
                      Ball{cell_of("c2"), Colour::red, home}, Ball{home, Colour::blue, home},
                      born(cell_of("b2"), Colour::red), born(Cell(40, -3), Colour::red));
    CHECK_FALSE(map.contains(Position({stray})));
    CHECK_FALSE(map.remaining(Position({stray})));
}

TEST_CASE("a start with too many primaries is too big") {
    const Puzzle level = puzzle({"m m m m m m (r)"});
    CHECK_FALSE(solve::map_positions(level.board, level.start));
    CHECK(solve::shortest_answer(level.board, level.start).verdict == solve::Verdict::too_big);
    CHECK_FALSE(solve::farthest_rings(level.board, level.start));
}

TEST_CASE("a cancelled search gives no result") {
    const Puzzle level = puzzle({"r . (r)"});
    const std::atomic<bool> cancelled = true;
    const solve::Budget budget{.cancelled = &cancelled};
    CHECK_FALSE(solve::map_positions(level.board, level.start, budget));
    CHECK(solve::find_par(level.board, level.start, budget).verdict == solve::Verdict::too_big);
    CHECK_FALSE(solve::farthest_rings(level.board, level.start, budget));
}

// This board has no map whether or not it is cancelled, so only ThreadSanitizer can see a fault.
TEST_CASE("cancelling a map from another thread is no data race", "[threads]") {
    Puzzle level = crowded_board();
    level.board = solve::with_rings(level.board, {{Cell(0, 0), Colour::mud}});
    std::atomic<bool> cancelled = false;
    std::thread other([&] { cancelled = true; });
    const auto map = solve::map_positions(level.board, level.start, {.cancelled = &cancelled});
    other.join();
    CHECK_FALSE(map);
}

} // namespace chimp::test
