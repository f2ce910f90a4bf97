#include "chimp/sort/solver.hpp"

#include "boards.hpp"
#include "bound.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/sort_reference.hpp"

#include <set>

namespace chimp::test {
namespace {

constexpr const char* twelve_colours =
    "DAKL,JFJB,GIGJ,ILBK,HCEE,EAJD,LCAE,BCLF,AFBD,IKIH,HGCD,GHFK,-,-";

std::array<std::uint32_t, sort::max_tubes> sorted_tubes(const sort::TubeBoard& board) {
    std::array<std::uint32_t, sort::max_tubes> key{};
    std::ranges::transform(board, key.begin(), &sort::Tube::bits);
    std::ranges::sort(key);
    return key;
}

/// Finds par by trying every legal pour, with no bound and no shortcut.
std::optional<int> par_by_breadth(const sort::TubeBoard& start) {
    std::set<std::array<std::uint32_t, sort::max_tubes>> seen{sorted_tubes(start)};
    std::vector<sort::TubeBoard> layer{start};
    for (int pours = 0; !layer.empty(); ++pours) {
        std::vector<sort::TubeBoard> further;
        for (const sort::TubeBoard& board : layer) {
            if (is_sorted(board)) {
                return pours;
            }
            for (const sort::Pour pour : legal_pours(board)) {
                if (seen.insert(sorted_tubes(sort::apply(board, pour))).second) {
                    further.push_back(sort::apply(board, pour));
                }
            }
        }
        layer = further;
    }
    return std::nullopt;
}

bool sorts(sort::TubeBoard board, const std::vector<sort::Pour>& pours) {
    for (const sort::Pour pour : pours) {
        if (!is_legal(board, pour)) {
            return false;
        }
        board = sort::apply(board, pour);
    }
    return is_sorted(board);
}

TEST_CASE("every recorded board has its par, and the answer sorts it") {
    const Words lines = case_lines("sort.tsv");
    REQUIRE(lines.size() > 100);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        INFO(lines[i]);
        const std::size_t tab = lines[i].find('\t');
        const sort::TubeBoard board = tubes(lines[i].substr(0, tab));
        const sort::Solution answer = sort::solve(board);
        if (const std::string expected = lines[i].substr(tab + 1); expected == "-") {
            CHECK(answer.verdict == sort::Sortability::unsortable);
        } else {
            CHECK(par(answer) == std::stoi(expected));
            CHECK(sorts(board, answer.pours));
        }
    }
}

TEST_CASE("the bound counts merges owed and colours on no floor") {
    CHECK(bound(tubes("AAAA,BBBB,-")) == 0);
    CHECK(bound(tubes("AAAB,BBBA,-")) == 2);
    CHECK(bound(tubes("AABB,AABB,-")) == 3);
}

TEST_CASE("a pour lowers the bound by one or not at all, and the search can tell which") {
    for (std::uint32_t seed = 0; seed < 5000; ++seed) {
        const sort::TubeBoard board = scattered_tubes(seed);
        for (const sort::Pour pour : legal_pours(board)) {
            INFO(name(board) << ' ' << name(pour));
            const int drop = bound(board) - bound(sort::apply(board, pour));
            REQUIRE(drop == (sort::BoundPredictor(board).is_lowered_by(pour) ? 1 : 0));
        }
    }
}

TEST_CASE("A* equals breadth-first search") {
    int unsortable = 0;
    for (std::uint32_t seed = 0; seed < 1000; ++seed) {
        const sort::TubeBoard board = scattered_tubes(seed);
        INFO(name(board));
        const sort::Solution answer = sort::solve(board);
        REQUIRE(answer.verdict != sort::Sortability::unknown);
        REQUIRE(par(answer) == par_by_breadth(board));
        REQUIRE(sorts(board, answer.pours) == par(answer).has_value());
        unsortable += par(answer) ? 0 : 1;
    }
    CHECK(unsortable > 50);
    CHECK(unsortable < 500);
}

TEST_CASE("past its budget a search says unknown, never unsortable") {
    const std::string text = GENERATE(as<std::string>{}, twelve_colours, "DCDA,DACB,BABB,DACC,-");
    const sort::Solution whole = sort::solve(tubes(text));
    CHECK(sort::solve(tubes(text), {whole.nodes}).verdict == whole.verdict);

    const sort::Solution cut = sort::solve(tubes(text), {whole.nodes - 1});
    CHECK(cut.verdict == sort::Sortability::unknown);
    CHECK(cut.nodes == whole.nodes - 1);
    CHECK_FALSE(par(cut));
}

TEST_CASE("a cancelled search stops at once") {
    const std::atomic<bool> cancel = true;
    const sort::Solution answer = sort::solve(tubes(twelve_colours), {.cancel = &cancel});
    CHECK(answer.verdict == sort::Sortability::unknown);
    CHECK(answer.nodes == 0);
}

} // namespace
} // namespace chimp::test
