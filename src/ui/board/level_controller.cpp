#include "board/level_controller.hpp"

#include "kit/labels.hpp"
#include "kit/parts.hpp"

#include <utility>

namespace chimp::ui {
namespace {

using session::ChangeKind;

void add_hint(View& view, Grid grid, const session::Session<session::LevelGame>& session) {
    const std::optional<Move> move = session.hinted_move();
    if (!move) {
        return;
    }
    const bool shows_move = session.status().hint == session::Hint::move;
    view.add(Highlight{grid.box(shows_move ? move->to : move->from), HighlightKind::hint});
    if (shows_move) {
        add_arrow(view, grid, *move, session.attempt().position().at(move->from).value().colour);
    }
}

/// Puts the name above the ball, or below it if that would hide what the ball is pressing on.
void add_colour_name(View& view, const SeenPosition& seen, Ball ball, const Environment& env) {
    const Point centre =
        seen.held ? seen.grid.at(seen.pose.value().at) : seen.grid.centre(ball.cell);
    const bool presses_up = seen.held && seen.pose->touch && seen.pose->touch->way == Direction::up;
    const float tag_scale = 0.85F * env.scale();
    const float away =
        ball_radius * seen.grid.cell + (tag_height / 2 * env.text_growth() + 5) * tag_scale;
    const bool at_home = seen.chosen == ball.cell &&
                         length(centre - seen.grid.centre(ball.home)) < 0.3F * seen.grid.cell;
    const std::string colour = env.tr(label(ball.colour));
    add_tag(view, env, at_home ? env.tr("At home: {}", colour) : colour,
            centre + Point{0, presses_up ? away : -away}, tag_scale);
}

} // namespace

LevelController::LevelController(const Environment& env, Cues& cues,
                                 const session::LevelAttempt& attempt)
    : env_(env), board_(attempt.game().puzzle.board), position_(attempt.position()),
      input_(env, cues, board_, position_), animation_(env, cues, board_), feedback_(env, cues),
      demonstration_(env) {
    animation_.jump_to(attempt.position(0), position_);
}

std::vector<Move> LevelController::point(const Pointer& pointer, Rect box) {
    return moves_of(input_.point(pointer, grid_in(board_, box)));
}

std::vector<Move> LevelController::steer(Command command, Rect /*box*/) {
    return moves_of(input_.steer(command));
}

std::vector<Move> LevelController::advance(Rect /*box*/) {
    std::vector<Move> moves = moves_of(input_.advance());
    feedback_.update(input_.gesture(), board_, position_);
    if (input_.gesture()) {
        animation_.finish();
    }
    animation_.advance();
    return moves;
}

bool LevelController::drop_hold() {
    const std::optional<Release> dropped = input_.drop();
    moves_of(dropped);
    return dropped.has_value();
}

std::vector<Move> LevelController::moves_of(std::optional<Release> release) {
    if (release && release->overshoot) {
        feedback_.let_go(release->ball, *release->overshoot, board_, position_);
    }
    if (release && release->moves.empty()) {
        animation_.return_ball(position_, release->ball, release->seen_at);
    } else if (release) {
        released_ = release;
    }
    return release.value_or(Release{}).moves;
}

void LevelController::follow(const session::Change<Game>& change) {
    if (change.kind == ChangeKind::hint) {
        back_out();
        return;
    }
    position_ = change.after;
    // The explanation of a failed push must survive the roll that the same drag plays.
    if (change.kind != ChangeKind::move || change.move->kind == MoveKind::push) {
        feedback_.clear_remark();
    }
    if (!change.move) {
        animation_.jump_to(change.before, change.after);
        input_.position_changed(std::nullopt);
    } else if (change.kind == ChangeKind::undo) {
        animation_.show_undo(change.after, *change.move);
        input_.position_changed(change.move->from);
    } else {
        show_move(change.before, *change.move);
    }
}

void LevelController::show_move(const Position& before, Move move) {
    const std::optional<Release> release = std::exchange(released_, std::nullopt);
    if (release && release->push_was_shown) {
        animation_.show_push_end(before, move);
    } else {
        animation_.show_move(before, move, release ? release->seen_at : in_cells(move.from));
    }
    const Outcome made = outcome(board_, before, move);
    if (made.met && is_mud(made.born.value().colour)) {
        made_mud_at_ = animation_.settles_at();
    }
    input_.position_changed(made.born ? made.born->cell : made.rested.value().cell);
}

Activity LevelController::activity(Rect box) const {
    const Grid grid = grid_in(board_, box);
    Activity now{.settles_at = animation_.settles_at(),
                 .remark = feedback_.remark(),
                 .made_mud_at = made_mud_at_};
    if (const auto pose = input_.gesture() ? input_.gesture()->pose() : animation_.pose()) {
        now.at = grid.at(pose->at);
        now.strain = pose->touch ? unit(pose->touch->way) * pose->touch->pressure : Point{};
    } else if (const std::optional<Cell> chosen = input_.chosen()) {
        now.at = grid.centre(*chosen);
    }
    return now;
}

SeenPosition LevelController::seen_in(View& view, Grid grid) const {
    SeenPosition seen = animation_.seen_in(view, position_, grid);
    seen.is_shaped = true;
    if (const std::optional<Gesture>& gesture = input_.gesture()) {
        seen.pose = gesture->pose();
        seen.held = true;
        const bool pulses = seen.pose->touch && seen.pose->touch->contact == Contact::bump &&
                            !env_.settings.reduced_motion;
        if (pulses) {
            seen.pulse = 0.6F + 0.4F * static_cast<float>(std::sin(env_.now * 9));
        }
        if (pulses || gesture->moving()) {
            view.wake_at(env_.now);
        }
    }
    return seen;
}

void LevelController::show(View& view, Rect box, const session::Session<Game>& session) const {
    const session::AttemptStatus status = session.status();
    const Grid grid = grid_in(board_, box);
    SeenPosition seen = seen_in(view, grid);
    const bool shows_markers = status.in_play() && (seen.held || !seen.pose);
    const std::optional<HeldBall> hold = shows_markers ? input_.hold() : std::nullopt;
    const std::vector<MoveOption> options = hold ? input_.options() : std::vector<MoveOption>{};
    const std::optional<Move> hovered = shows_markers ? input_.hovered(grid) : std::nullopt;

    seen.chosen = hold ? std::optional(hold->ball().cell) : std::nullopt;
    add_ground(view, seen);
    if (const auto cause = session.solver().cause();
        shows_dead_end(env_, status) && cause && cause->ring) {
        view.add(Highlight{grid.box(*cause->ring), HighlightKind::trouble});
    }
    if (hold) {
        add_stops(view, seen, *hold, options, hovered);
    }
    add_balls(view, seen);
    add_pushes(view, seen, options, hovered);
    animation_.add_droplets(view, grid);
    if (hold && !seen.held) {
        view.add(Highlight{grid.box(hold->rest()), HighlightKind::focus});
    }
    add_hint(view, grid, session);
    if (const std::optional<Ball> ball = shows_markers ? input_.ball_to_name(grid) : std::nullopt) {
        add_colour_name(view, seen, *ball, env_);
    }
    demonstration_.show(view, seen, session);
    if (status.in_play() && (hovered || seen.held || input_.is_over_ball(grid))) {
        view.cursor = Cursor::hand;
    }
    view.screen = "play";
    view.board = facts(grid);
}

BoardFacts LevelController::facts(Grid grid) const {
    BoardFacts known{.grid = grid, .balls = position_, .chosen = input_.chosen()};
    if (const std::optional<Gesture>& gesture = input_.gesture()) {
        known.hold = HoldFacts{.from = gesture->hold().ball().cell,
                               .rest = gesture->hold().rest(),
                               .touching = gesture->pose().touch.has_value(),
                               .resting = gesture->resting()};
    }
    return known;
}

} // namespace chimp::ui
