#include "board/move_markers.hpp"

namespace chimp::ui {
namespace {

/// A push's marker sits on the near edge of the cell that is pushed into.
Point push_marker_at(Grid grid, Move move) {
    return grid.centre(move.to) - unit(direction(move)) * (0.5F * grid.cell);
}

/// One of the four directions in which a ball can move, directly or by turning at its home.
struct CrossArm {
    HeldBall hold; ///< The ball, resting where this arm begins.
    Direction way;
    Reach ahead;
    bool round_corner;
};

std::vector<CrossArm> cross_arms(const HeldBall& hold) {
    const std::optional<HeldBall> at_home = hold.at_home();
    std::vector<CrossArm> arms;
    for (const Direction way : directions) {
        if (const std::optional<Reach> ahead = hold.ahead(way)) {
            arms.push_back({hold, way, *ahead, false});
        } else if (const auto turned = at_home ? at_home->ahead(way) : std::nullopt) {
            arms.push_back({at_home.value(), way, *turned, true});
        }
    }
    return arms;
}

void add_arm(View& view, Grid grid, const CrossArm& arm) {
    // The rail between the ball and its home is already drawn, so the arm starts beyond it.
    const Cell rest = arm.hold.rest();
    const Cell home = arm.hold.ball().home;
    const Cell from = rest != home && direction(rest, home) == arm.way ? home : rest;
    const std::vector<Cell>& stops = arm.ahead.stops;
    if (!stops.empty() && distance(rest, stops.back()) > distance(rest, from)) {
        view.add(Rail{.from = grid.centre(from),
                      .to = grid.centre(stops.back()),
                      .cell = grid.cell,
                      .colour = arm.hold.ball().colour,
                      .faint = !arm.round_corner,
                      .dotted = arm.round_corner});
    }
}

/// The marker of a move that needs a turn at home is faint, until the pointer is over it.
Marker marker_for(MarkerKind kind, Point centre, Grid grid, const MoveOption& option,
                  std::optional<Move> hovered) {
    const bool is_hovered = hovered == option.move;
    return {.kind = kind,
            .centre = centre,
            .cell = grid.cell,
            .colour = option.colour,
            .way = direction(option.move),
            .swell = is_hovered ? 1.0F : 0.0F,
            .faint = option.round_corner && !is_hovered};
}

} // namespace

std::vector<MoveOption> options_of(const Board& board, const Position& position,
                                   const HeldBall& hold) {
    std::vector<MoveOption> options;
    for (const CrossArm& arm : cross_arms(hold)) {
        const Cell from = arm.hold.rest();
        for (const Cell stop : arm.ahead.stops) {
            options.push_back({{from, MoveKind::roll, stop}, hold.ball().colour, arm.round_corner});
        }
        if (is_push(arm.ahead.contact)) {
            const std::vector<Move> moves = arm.hold.push(arm.way);
            const Position before = moves.size() > 1 ? apply(board, position, moves[0]) : position;
            options.push_back({{from, MoveKind::push, arm.ahead.target},
                               outcome(board, before, moves.back()).born.value().colour,
                               arm.round_corner});
        }
    }
    return options;
}

std::optional<Move> option_at(const std::vector<MoveOption>& options, const Board& board, Grid grid,
                              Point point) {
    std::optional<Move> by_cell;
    for (const MoveOption& option : options) {
        const Move move = option.move;
        const bool pushes = move.kind == MoveKind::push;
        if (pushes && length(point - push_marker_at(grid, move)) < 0.24F * grid.cell) {
            return move;
        }
        if (cell_at(grid, point) == move.to &&
            (!pushes || board[move.to].ground == Ground::filter)) {
            by_cell = move;
        }
    }
    return by_cell;
}

void add_stops(View& view, const SeenPosition& seen, const HeldBall& hold,
               const std::vector<MoveOption>& options, std::optional<Move> hovered) {
    const Grid grid = seen.grid;
    for (const CrossArm& arm : cross_arms(hold)) {
        add_arm(view, grid, arm);
    }
    const Cell home = hold.ball().home;
    for (const MoveOption& option : options) {
        const Cell to = option.move.to;
        if (option.move.kind == MoveKind::roll && to != home) {
            Marker stop = marker_for(MarkerKind::stop, grid.centre(to), grid, option, hovered);
            stop.ring = seen.board[to].ring;
            view.add(stop);
        }
    }
    add_home(view, seen, hold.ball(), hovered && hovered->to == home);
}

void add_pushes(View& view, const SeenPosition& seen, const std::vector<MoveOption>& options,
                std::optional<Move> hovered) {
    const Grid grid = seen.grid;
    for (const MoveOption& option : options) {
        const Point centre = push_marker_at(grid, option.move);
        const bool reached =
            seen.pose && length(grid.at(seen.pose->at) - centre) < 0.4F * grid.cell;
        if (option.move.kind == MoveKind::push && !reached) {
            view.add(marker_for(MarkerKind::push, centre, grid, option, hovered));
        }
    }
}

void add_arrow(View& view, Grid grid, Move move, Colour colour) {
    const Point ahead = unit(direction(move)) * grid.cell;
    const Point tip =
        move.kind == MoveKind::push ? push_marker_at(grid, move) : grid.centre(move.to);
    view.add(Rail{grid.centre(move.from) + ahead * 0.45F, tip, grid.cell, colour});
    view.add(Marker{MarkerKind::arrow, tip, grid.cell, colour, direction(move)});
}

} // namespace chimp::ui
