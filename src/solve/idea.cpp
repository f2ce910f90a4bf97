#include "chimp/solve/idea.hpp"

#include <algorithm>
#include <iterator>

namespace chimp::solve {
namespace {

bool can_narrow(Technique technique, Colour colour) {
    switch (technique) {
    case Technique::hitchhike:
    case Technique::mud:
        return false;
    case Technique::filter:
        return is_primary(colour);
    case Technique::meet:
    case Technique::mix:
    case Technique::split:
        return !is_primary(colour);
    case Technique::backstop:
    case Technique::leave:
    case Technique::stopper:
    case Technique::turn:
        break;
    }
    return true;
}

constexpr Colour only_if(bool condition, Colour colour) {
    return condition ? colour : Colour::none;
}

/// Returns the colour of the ball against which a roll ends on ice, if there is one.
Colour stopper_colour(const Board& board, const Position& position, Move move) {
    const std::optional<Ball> beyond = position.at(next(move.to, direction(move)));
    const bool ends_on_ice = move.kind == MoveKind::roll && board[move.to].ground == Ground::ice;
    return ends_on_ice && beyond ? beyond->colour : Colour::none;
}

} // namespace

std::strong_ordering operator<=>(Idea a, Idea b) {
    return name(a).compare(name(b)) <=> 0;
}

std::string name(Idea idea) {
    std::string text(name(idea.technique));
    return idea.colour == Colour::none ? text : text.append(":").append(name(idea.colour));
}

std::vector<Colour> colours_of(Technique technique) {
    std::vector<Colour> found;
    std::ranges::copy_if(colours, std::back_inserter(found),
                         [technique](Colour colour) { return can_narrow(technique, colour); });
    return found;
}

Colour used_colour(const Board& board, const Position& position, Move move, Technique technique) {
    const Outcome change = outcome(board, position, move);
    const Colour mover = change.mover.colour;
    const Colour mixed = change.met ? mix(mover, change.met->colour) : Colour::none;
    switch (technique) {
    case Technique::backstop:
        return only_if(is_filled(board, position, next(move.to, direction(move))),
                       stopper_colour(board, position, move));
    case Technique::filter:
        return board[move.to].filter;
    case Technique::leave:
        return only_if(is_filled(board, position, move.from), mover);
    case Technique::meet:
        return only_if(change.met && !is_home(*change.met), mixed);
    case Technique::mix:
        return mixed;
    case Technique::mud:
        return only_if(is_mud(mixed), mixed);
    case Technique::hitchhike:
    case Technique::split:
        return only_if(change.born && change.rested, mover);
    case Technique::stopper:
        return stopper_colour(board, position, move);
    case Technique::turn:
        return only_if(move.kind == MoveKind::roll && move.to == change.mover.home, mover);
    }
    return Colour::none;
}

bool uses(const Board& board, const Position& position, Move move, Idea idea) {
    return idea.covers(used_colour(board, position, move, idea.technique));
}

bool can_occur(const Puzzle& puzzle, Idea idea) {
    return idea.technique != Technique::hitchhike ||
           std::ranges::all_of(puzzle.start, [](Ball ball) { return is_primary(ball.colour); });
}

bool has_pieces_for(const Puzzle& puzzle, Idea idea) {
    Colour in_balls = Colour::none;
    for (const Ball ball : puzzle.start) {
        in_balls = mix(in_balls, ball.colour);
    }
    const auto has_tile = [&](auto is_wanted) {
        return std::ranges::any_of(puzzle.board.cells(),
                                   [&](Cell cell) { return is_wanted(puzzle.board[cell]); });
    };
    if (!holds(in_balls, idea.technique == Technique::mud ? Colour::mud : idea.colour) ||
        !can_occur(puzzle, idea)) {
        return false;
    }
    switch (idea.technique) {
    case Technique::backstop:
    case Technique::leave:
        return has_tile([idea](Tile tile) { return idea.covers(tile.ring); });
    case Technique::filter:
    case Technique::hitchhike:
    case Technique::split:
        return has_tile([passing = idea.colour == Colour::none ? in_balls : idea.colour](
                            Tile tile) { return shared(passing, tile.filter) != Colour::none; });
    default:
        return true;
    }
}

bool uses(const Puzzle& puzzle, const std::vector<Move>& moves, Idea idea) {
    Position position = puzzle.start;
    for (const Move move : moves) {
        if (uses(puzzle.board, position, move, idea)) {
            return can_occur(puzzle, idea);
        }
        position = apply(puzzle.board, position, move);
    }
    return false;
}

std::vector<Technique> techniques_in(const Puzzle& puzzle, const std::vector<Move>& moves) {
    std::vector<Technique> used;
    std::ranges::copy_if(core_techniques, std::back_inserter(used),
                         [&](Technique technique) { return uses(puzzle, moves, technique); });
    return used;
}

std::vector<Idea> ideas_in(const Puzzle& puzzle, const std::vector<Move>& moves) {
    std::vector<Idea> used;
    if (uses(puzzle, moves, Technique::leave)) {
        used.emplace_back(Technique::leave);
    }
    Position position = puzzle.start;
    for (const Move move : moves) {
        for (const Technique technique : techniques) {
            const Colour colour = used_colour(puzzle.board, position, move, technique);
            if (colour != Colour::none && can_narrow(technique, colour)) {
                used.emplace_back(technique, colour);
            }
        }
        position = apply(puzzle.board, position, move);
    }
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    return used;
}

} // namespace chimp::solve
