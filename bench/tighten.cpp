#include "measure.hpp"
#include "sections.hpp"

#include "chimp/deal/tools.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/solve/study.hpp"

#include <algorithm>
#include <stdexcept>

namespace chimp::bench {
namespace {

/// A campaign level that can be won without a pinned idea, now that some of its walls are gone.
struct LooseLevel {
    Puzzle puzzle;
    solve::Pins pins;
};

std::vector<solve::Piece> walls_of(const Puzzle& puzzle) {
    std::vector<solve::Piece> walls = solve::pieces(puzzle);
    std::erase_if(walls, [](solve::Piece piece) { return piece.kind != solve::PieceKind::wall; });
    return walls;
}

/// Returns the puzzle without each one of its walls, or without each pair of them.
std::vector<Puzzle> without_walls(const Puzzle& puzzle, bool removes_two) {
    const std::vector<solve::Piece> walls = walls_of(puzzle);
    std::vector<Puzzle> all;
    for (std::size_t first = 0; first < walls.size(); ++first) {
        const Puzzle rest = solve::without(puzzle, walls[first]);
        if (!removes_two) {
            all.push_back(rest);
        }
        for (std::size_t second = 0; removes_two && second < first; ++second) {
            all.push_back(solve::without(rest, walls[second]));
        }
    }
    return all;
}

std::vector<LooseLevel> loose_levels(bool removes_two) {
    std::vector<LooseLevel> loose;
    for (const files::PackEntry& entry : files::read_pack("levels").entries) {
        const files::Level& level = entry.reading.level.value();
        for (const Puzzle& puzzle : without_walls(level.puzzle, removes_two)) {
            if (!solve::check_pins(puzzle, level.pins).refuted.empty()) {
                loose.push_back({puzzle, level.pins});
            }
        }
    }
    if (loose.empty()) {
        throw std::runtime_error("cannot read the campaign in levels/");
    }
    return loose;
}

bool is_mended(const Puzzle& puzzle, const solve::Pins& pins) {
    return solve::prove_par(puzzle.board, puzzle.start).moves > 0 &&
           solve::check_pins(puzzle, pins).is_proved();
}

Puzzle by_tighten(const LooseLevel& level) {
    return deal::tighten(level.puzzle, level.pins).puzzle;
}

/// The baseline is trial and error: it checks a hundred boards, each with one to three random
/// nudges.
Puzzle by_random_nudges(const LooseLevel& level) {
    deal::Random random(1);
    for (int tried = 0; tried < 100; ++tried) {
        Puzzle puzzle = level.puzzle;
        for (int count = 0; count <= tried % 3; ++count) {
            puzzle = deal::nudged(puzzle, random.pick(deal::nudges_of(puzzle)));
        }
        if (is_mended(puzzle, level.pins)) {
            return puzzle;
        }
    }
    return level.puzzle;
}

void print_mending(const std::string& what, const std::vector<LooseLevel>& levels,
                   Puzzle (*mend)(const LooseLevel&)) {
    std::vector<double> times;
    int mended = 0;
    for (const LooseLevel& level : levels) {
        Puzzle result;
        times.push_back(1000 * cpu_seconds([&] { result = mend(level); }));
        mended += is_mended(result, level.pins) ? 1 : 0;
    }
    print_row({what, std::to_string(levels.size()),
               fixed(100.0 * mended / static_cast<double>(levels.size()), 1),
               fixed(median(times), 1), fixed(std::ranges::max(times), 0)});
}

} // namespace

void tighten_section() {
    for (const bool removes_two : {false, true}) {
        const std::vector<LooseLevel> levels = loose_levels(removes_two);
        print_row({removes_two ? "two walls" : "one wall", "boards", "mended %", "median ms",
                   "slowest ms"});
        print_mending("tighten", levels, by_tighten);
        print_mending("at random", levels, by_random_nudges);
    }
}

} // namespace chimp::bench
