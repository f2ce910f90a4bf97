#include "board/demonstration.hpp"

#include "board/move_markers.hpp"
#include "kit/easing.hpp"

namespace chimp::ui {
namespace {

constexpr Seconds pause_before_demo = 4;
constexpr Seconds pause_between_demos = 1.6;
constexpr int demo_repeats = 3;

// These are the durations of the steps of one demonstration, in order.
constexpr Seconds appearing_time = 0.5;
constexpr Seconds gripping_time = 0.35;
constexpr Seconds dragging_time = 1.1;
constexpr Seconds pushing_time = 0.9;
constexpr Seconds staying_time = 0.4;
constexpr Seconds leaving_time = 0.5;

constexpr float hand_size_in_cells = 0.85F;
constexpr float ghost_opacity = 0.5F;

/// How far each step of the ghost hand's demonstration has come, from 0 to 1.
struct DemoProgress {
    float appeared = 0;
    float gripped = 0;
    float dragged = 0;
    float pushed = 0;
    float faded = 0;
};

Seconds pushing_time_of(Move move) {
    return move.kind == MoveKind::push ? pushing_time : 0;
}

Seconds demo_duration(Move move) {
    return appearing_time + gripping_time + dragging_time + pushing_time_of(move) + staying_time +
           leaving_time;
}

DemoProgress demo_progress_at(Seconds time, Move move) {
    const auto step = [&time](Seconds lasts) {
        const auto part = static_cast<float>(lasts > 0 ? std::clamp(time / lasts, 0.0, 1.0) : 0);
        time -= lasts;
        return smoothstep(part);
    };
    DemoProgress demo;
    demo.appeared = step(appearing_time);
    demo.gripped = step(gripping_time);
    demo.dragged = step(dragging_time);
    demo.pushed = step(pushing_time_of(move));
    time -= staying_time;
    demo.faded = step(leaving_time);
    return demo;
}

/// Draws the hand dragging a pale copy of the ball, which a push turns into the new ball.
void add_demo_frame(View& view, const SeenPosition& seen, Move move, DemoProgress demo) {
    const Grid grid = seen.grid;
    const Outcome made = outcome(seen.board, seen.position, move);
    const Point dragged_to =
        between(grid.centre(move.from), grid.at(end_of_travel(seen.board, seen.position, move)),
                demo.dragged);
    const Point fingertip = between(dragged_to, grid.centre(move.to), demo.pushed);
    const float opacity = demo.appeared * (1 - demo.faded);
    const float radius = ball_radius * grid.cell;
    const float popped = std::max(0.0F, 2 * demo.pushed - 1);
    if (demo.dragged > 0 && popped < 1) {
        view.add(Particle{between(dragged_to, fingertip, 0.4F), radius, made.mover.colour,
                          ghost_opacity * opacity * (1 - popped)});
    }
    if (made.born && popped > 0) {
        view.add(Particle{grid.centre(made.born->cell), radius * (0.4F + 0.7F * popped),
                          made.born->colour, 0.85F * opacity * popped});
    }
    const float pressure = (0.65F * demo.gripped + 0.35F * demo.pushed) * (1 - demo.faded);
    view.add(GhostHand{fingertip, hand_size_in_cells * grid.cell, pressure, opacity});
}

void add_still_demo(View& view, const SeenPosition& seen, Move move) {
    add_arrow(view, seen.grid, move, seen.position.at(move.from).value().colour);
    view.add(GhostHand{seen.grid.centre(move.from), hand_size_in_cells * seen.grid.cell, 1});
}

} // namespace

void Demonstration::set_enabled(bool on) {
    on_since_ = on ? std::min(on_since_, env_.now) : never;
}

void Demonstration::show(View& view, const SeenPosition& seen,
                         const session::Session<session::LevelGame>& session) const {
    const session::AttemptStatus status = session.status();
    if (!status.in_play() || status.moves > 0 || seen.pose || session.hinted_move()) {
        return;
    }
    const Seconds begins = std::max(on_since_, env_.last_input) + pause_before_demo;
    if (env_.now < begins) {
        view.wake_at(begins);
        return;
    }
    const std::vector<Move> answer =
        session.solver().answer(session.attempt(), session.attempt().done());
    if (answer.empty()) {
        return;
    }
    const Move move = answer.front();
    if (env_.settings.reduced_motion) {
        add_still_demo(view, seen, move);
        return;
    }
    const Seconds period = demo_duration(move) + pause_between_demos;
    const double done = std::floor((env_.now - begins) / period);
    const Seconds began = begins + done * period;
    if (done < demo_repeats && env_.now < began + demo_duration(move)) {
        add_demo_frame(view, seen, move, demo_progress_at(env_.now - began, move));
        view.wake_at(env_.now);
    } else if (done + 1 < demo_repeats) {
        view.wake_at(began + period);
    }
}

} // namespace chimp::ui
