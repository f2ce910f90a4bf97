#include "campaign.hpp"

#include "chimp/files/path.hpp"
#include "chimp/solve/answer.hpp"
#include "solve/plain_map.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <utility>

namespace chimp::test {

files::Pack campaign() {
    return files::read_pack("levels");
}

files::Level campaign_level(int number) {
    const auto path = files::list_levels("levels").paths.at(static_cast<std::size_t>(number - 1));
    const auto level = files::read_level(path).level;
    if (!level) {
        throw std::runtime_error("level " + std::to_string(number) + " does not read");
    }
    return *level;
}

std::vector<SideLevel> side_levels() {
    const files::Pack pack = campaign();
    const std::vector<files::LevelPlace> places = files::level_places(pack);
    std::vector<SideLevel> found;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const files::PackEntry& entry = pack.entries[i];
        if (files::name_of(entry.path).starts_with("side-")) {
            found.push_back({places[i].number, entry.chapter + 1, entry.reading.level.value()});
        }
    }
    return found;
}

KindOfMove any_use_of(std::vector<solve::Idea> ideas) {
    return [ideas = std::move(ideas)](const Board& board, const Position& position, Move move) {
        return std::ranges::any_of(
            ideas, [&](solve::Idea idea) { return solve::uses(board, position, move, idea); });
    };
}

// The solver can ban only a solve::Idea, and some levels turn on a narrower kind of move.
std::optional<int> par_without(const Puzzle& puzzle, const KindOfMove& banned) {
    std::unordered_set<Position, plain::PositionHash> seen{puzzle.start};
    std::vector<Position> frontier{puzzle.start};
    for (int moves = 1; !frontier.empty(); ++moves) {
        for (const Position& position : std::exchange(frontier, {})) {
            for (const Move move : legal_moves(puzzle.board, position)) {
                if (banned(puzzle.board, position, move)) {
                    continue;
                }
                Position reached = apply(puzzle.board, position, move);
                if (is_won(puzzle.board, reached)) {
                    return moves;
                }
                if (seen.insert(reached).second) {
                    frontier.push_back(std::move(reached));
                }
            }
        }
    }
    return std::nullopt;
}

bool cannot_be_won_without(const Puzzle& puzzle, const KindOfMove& banned) {
    return !par_without(puzzle, banned);
}

bool leads_to_dead_end(const Puzzle& puzzle, const Words& moves) {
    return solve::find_par(puzzle.board, after(puzzle, moves)).verdict ==
           solve::Verdict::unwinnable;
}

} // namespace chimp::test
