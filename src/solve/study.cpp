#include "chimp/solve/study.hpp"

#include <random>
#include <utility>

namespace chimp::solve {
namespace {

constexpr int random_play_count = 500;

double ratio(int part, int whole) {
    return whole == 0 ? 0.0 : static_cast<double>(part) / whole;
}

bool random_play_loses(const Map& map, std::mt19937& random) {
    Position position = map.start();
    std::optional<int> remaining = map.par();
    for (int played = 0; played < random_play_length && remaining.value_or(0) > 0; ++played) {
        const std::vector<Move> moves = legal_moves(map.board(), position);
        position = apply(map.board(), position, moves[random() % moves.size()]);
        remaining = map.remaining(position);
    }
    return !remaining;
}

/// Collects the figures that need the map, so that its memory is freed before the other searches.
std::optional<LevelStudy> study_map(const Puzzle& puzzle, Budget budget) {
    const std::optional<Map> map = map_positions(puzzle.board, puzzle.start, budget);
    if (!map) {
        return std::nullopt;
    }
    return LevelStudy{.positions = map->positions(),
                      .lost = map->lost(),
                      .answer = shortest_answer(*map, puzzle.start),
                      .ideas = std::vector<Idea>{},
                      .choices = choices(*map),
                      .random_plays = random_plays(*map, budget)};
}

} // namespace

Choices choices(const Map& map) {
    Choices counted;
    Position position = map.start();
    const std::vector<Move> answer = shortest_answer(map, position).moves;
    for (const Move taken : answer) {
        ++counted.steps;
        const int left = static_cast<int>(answer.size()) - counted.steps;
        for (const Move move : legal_moves(map.board(), position)) {
            const std::optional<int> remaining = map.remaining(apply(map.board(), position, move));
            ++counted.legal;
            counted.safe += remaining ? 1 : 0;
            counted.optimal += remaining == left ? 1 : 0;
        }
        position = apply(map.board(), position, taken);
    }
    return counted;
}

RandomPlays random_plays(const Map& map, Budget budget) {
    // The C++ standard fixes this engine's output but not that of distributions, so none is used.
    std::mt19937 random(std::mt19937::default_seed);
    RandomPlays counted;
    for (; counted.plays < random_play_count && !is_cancelled(budget); ++counted.plays) {
        counted.lost += random_play_loses(map, random) ? 1 : 0;
    }
    return counted;
}

double branching(Choices counted) {
    return ratio(counted.legal, counted.steps);
}

double safe_share(Choices counted) {
    return ratio(counted.safe, counted.legal);
}

double optimal_share(Choices counted) {
    return ratio(counted.optimal, counted.legal);
}

double lost_share(RandomPlays counted) {
    return ratio(counted.lost, counted.plays);
}

std::optional<LevelStudy> study(const Puzzle& puzzle, Budget budget, const Pins& pins) {
    std::optional<LevelStudy> found = study_map(puzzle, budget);
    if (!found || found->answer.verdict == Verdict::unwinnable) {
        return found;
    }
    auto needed = needs(puzzle, budget);
    auto needed_for_par = par_needs(puzzle, budget);
    auto spare = useless_pieces(puzzle, pins, budget);
    if (!needed || !needed_for_par || !spare) {
        return std::nullopt;
    }
    found->needs = std::move(*needed);
    found->par_needs = std::move(*needed_for_par);
    found->ideas = needed_ideas(puzzle, budget);
    found->useless = std::move(*spare);
    return found;
}

} // namespace chimp::solve
