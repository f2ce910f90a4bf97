#pragma once

#include "chimp/solve/pins.hpp"

#include <optional>
#include <vector>

// These functions measure what kind of puzzle a level is. Each search gets the full budget, and
// they return nothing if any search exceeds it. For an unwinnable level every list is empty.

namespace chimp::solve {

/// Returns the core techniques without which the level cannot be won at all, sorted.
std::optional<std::vector<Technique>> needs(const Puzzle& puzzle, Budget budget = {},
                                            Method method = Method::any);

/// Returns the core techniques without which the level cannot be won at par, sorted.
std::optional<std::vector<Technique>> par_needs(const Puzzle& puzzle, Budget budget = {},
                                                Method method = Method::any);

/// Returns the other ideas without which the level cannot be won, as ideas_in() lists them.
std::optional<std::vector<Idea>> needed_ideas(const Puzzle& puzzle, Budget budget = {});

enum class PieceKind : std::uint8_t { wall, ice, filter, ball };

struct Piece {
    Cell cell;
    PieceKind kind = PieceKind::wall;

    friend constexpr bool operator==(const Piece&, const Piece&) = default;
};

/// Lists the pieces in reading order. A ball on ice counts as two pieces, with the ice first.
std::vector<Piece> pieces(const Puzzle& puzzle);

/// Removes a piece. A wall, ice or a filter becomes floor, and any ring stays.
Puzzle without(Puzzle puzzle, Piece piece);

/// Lists, in reading order, each piece that could be removed on its own without changing par.
std::optional<std::vector<Piece>> useless_pieces(const Puzzle& puzzle, Budget budget = {},
                                                 Method method = Method::any);

/// Lists the pieces that could be removed without changing par or breaking a pin.
std::optional<std::vector<Piece>> useless_pieces(const Puzzle& puzzle, const Pins& pins,
                                                 Budget budget = {}, Method method = Method::any);

/// Returns the pieces' cells without duplicates. The pieces must be in reading order.
std::vector<Cell> cells_of(const std::vector<Piece>& sorted);

/// Counts of the moves that are available at each step of the shortest answer, added up.
struct Choices {
    int steps = 0;
    int legal = 0;
    int safe = 0;    ///< Moves that keep the level winnable.
    int optimal = 0; ///< Moves that lie on some shortest answer.

    friend constexpr bool operator==(const Choices&, const Choices&) = default;
};

Choices choices(const Map& map);

/// Counts of random playouts from a fixed seed. Each playout picks uniformly among the legal moves
/// until it wins, reaches a dead end or has made random_play_length moves.
struct RandomPlays {
    int plays = 0;
    int lost = 0;
};

inline constexpr int random_play_length = 100;

/// The budget is used only for cancellation, which stops the playouts early.
RandomPlays random_plays(const Map& map, Budget budget = {});

// These ratios are shown to level designers. Each is zero if nothing was counted.
double branching(Choices counted);
double safe_share(Choices counted);
double optimal_share(Choices counted);
double lost_share(RandomPlays counted);

/// Everything that `chimp study` reports about a level.
struct LevelStudy {
    std::size_t positions = 0;
    std::size_t lost = 0;
    ShortestAnswer answer; ///< Its verdict is never too_big.
    std::vector<Technique> needs;
    std::vector<Technique> par_needs;
    std::optional<std::vector<Idea>> ideas; ///< Absent if a search was too big.
    std::vector<Piece> useless;
    Choices choices;
    RandomPlays random_plays;
};

std::optional<LevelStudy> study(const Puzzle& puzzle, Budget budget = {}, const Pins& pins = {});

} // namespace chimp::solve
