#include "tubes/pour_animation.hpp"

#include "kit/easing.hpp"
#include "tubes/tube_art.hpp"

#include <utility>

namespace chimp::ui {
namespace {

constexpr Seconds ball_glide_time = 0.13;
constexpr Seconds delay_between_balls = 0.065;
constexpr Seconds landing_squash_time = 0.42;
constexpr Seconds full_tube_time = 0.75;

/// Counts the balls, from the floor up, that are the same in both tubes.
int common_height(sort::Tube a, sort::Tube b) {
    int height = 0;
    while (height < std::min(a.size(), b.size()) && a[height] == b[height]) {
        ++height;
    }
    return height;
}

/// Draws droplets spraying from a completed tube. `part` is the animation's progress from 0 to 1.
void add_fountain(View& view, const Rack& rack, int tube, Tint tint, float part) {
    constexpr int droplets = 11;
    const Point spout = rack.mouth(tube) + Point{0, 0.5F * rack.pitch()};
    for (int i = 0; i < droplets; ++i) {
        const float lean = 2 * static_cast<float>(i) / (droplets - 1) - 1;
        const float strength = i % 2 == 0 ? 1 : 0.7F;
        const Point way{1.3F * lean * ease_out(part),
                        (0.9F * lean * lean - 2) * strength * ease_out(part) + part * part};
        view.add(Particle{.centre = spout + way * rack.pitch(),
                          .radius = 0.12F * strength * rack.pitch(),
                          .paint = tint,
                          .opacity = std::min(1.0F, 3 * (1 - part))});
    }
}

} // namespace

void PourAnimation::follow(const sort::TubeBoard& board) {
    lift(std::nullopt);
    std::vector<MovedBall> moved = balls_moved_by(board);
    // A restart moves many balls at once, and a note for each would be too noisy.
    const bool plays_sounds = moved.size() <= static_cast<std::size_t>(board.capacity());
    const sort::TubeBoard before = std::exchange(board_, board);
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        if (before[tube] == board[tube]) {
            continue;
        }
        Seconds landed = env_.now;
        for (int height = common_height(before[tube], board[tube]); height < board[tube].size();
             ++height) {
            const auto ball = std::ranges::find(moved, board[tube][height], &MovedBall::colour);
            landed = start_hop({tube, height}, *ball);
            moved.erase(ball);
            if (plays_sounds && (!skips_animation() || height + 1 == board[tube].size())) {
                sounds_.emplace_back(landed, Sound{.cue = Cue::land, .step = height});
            }
        }
        completed_at_[tube] = is_complete(board, tube) ? std::optional(landed) : std::nullopt;
        if (plays_sounds && completed_at_[tube] && !is_sorted(board)) {
            sounds_.emplace_back(landed, Sound{Cue::tube_full});
        }
    }
}

std::vector<PourAnimation::MovedBall>
PourAnimation::balls_moved_by(const sort::TubeBoard& board) const {
    std::vector<MovedBall> moved;
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        const int top = board_[tube].size() - 1;
        for (int height = top; height >= common_height(board_[tube], board[tube]); --height) {
            const Point seen = skips_animation() ? Point{} : seen_at({tube, height});
            moved.push_back({board_[tube][height], tube, top - height, seen});
        }
    }
    return moved;
}

/// Starts a ball's flight to its new place, and returns the time at which it will land.
Seconds PourAnimation::start_hop(TubePlace place, const MovedBall& ball) {
    Seconds lands_at = env_.now;
    motion(place) = {};
    if (!skips_animation()) {
        const Seconds below =
            place.height > 0 ? motion({place.tube, place.height - 1}).lands_at() : -never;
        Hop& hop =
            motion(place).hop.emplace(*rack_, ball.seen, ball.tube, place.tube, place.height);
        hop.schedule(env_.now + ball.rank * delay_between_balls, below + delay_between_balls);
        lands_at = hop.lands_at();
    }
    if (lands_at >= settles_at_) {
        settles_at_ = lands_at;
        last_to_land_ = place;
    }
    return lands_at;
}

void PourAnimation::lift(std::optional<Lift> lift) {
    const bool is_same_lift = lift && lift_ && lift->tube == lift_->tube &&
                              lift->dragged_to.has_value() == lift_->dragged_to.has_value();
    if (!is_same_lift && !skips_animation()) {
        for (const std::optional<Lift>& either : {lift_, lift}) {
            if (either) {
                glide_top_run(either->tube);
            }
        }
    }
    lift_ = lift;
}

/// Lets a tube's top balls glide from where they are. Call it before lifting or lowering them.
void PourAnimation::glide_top_run(int tube) {
    const int size = board_[tube].size();
    for (int height = size - board_[tube].top_run(); height < size; ++height) {
        BallMotion& ball = motion({tube, height});
        if (!ball.hop || ball.hop->has_arrived_over_tube(env_.now)) {
            ball = {std::nullopt, seen_at({tube, height}), env_.now};
        }
    }
}

void PourAnimation::advance(const Rack& rack) {
    if (!rack_ || rack_->slots() != rack.slots()) {
        rack_ = rack;
        motions_ = {};
    }
    const auto is_due = [this](const auto& sound) { return sound.first <= env_.now; };
    for (const auto& sound : sounds_) {
        if (is_due(sound)) {
            cues_.sounds.push_back(sound.second);
        }
    }
    std::erase_if(sounds_, is_due);
}

bool PourAnimation::is_lifted(TubePlace place) const {
    const sort::Tube tube = board_[place.tube];
    return lift_ && lift_->tube == place.tube && place.height >= tube.size() - tube.top_run();
}

Point PourAnimation::resting_point(TubePlace place) const {
    if (!is_lifted(place)) {
        return rack_->ball_centre(place.tube, place.height);
    }
    const int from_top = board_[place.tube].size() - 1 - place.height;
    if (from_top == 0 && lift_->dragged_to) {
        return *lift_->dragged_to;
    }
    return rack_->mouth(place.tube) + Point{0, static_cast<float>(from_top) * rack_->pitch()};
}

Point PourAnimation::seen_at(TubePlace place) const {
    const BallMotion& ball = motion(place);
    if (ball.hop) {
        return ball.hop->at(env_.now, resting_point(place));
    }
    const Seconds part = (env_.now - ball.glide_began) / ball_glide_time;
    return part >= 1 ? resting_point(place)
                     : between(ball.glides_from, resting_point(place),
                               ease_out(static_cast<float>(part)));
}

std::optional<Point> PourAnimation::point_of_interest() const {
    if (rack_ && lift_) {
        return lift_->dragged_to.value_or(rack_->mouth(lift_->tube));
    }
    return rack_ && env_.now < settles_at_ ? std::optional(seen_at(last_to_land_)) : std::nullopt;
}

SoftBall PourAnimation::ball(View& view, TubePlace place) const {
    SoftBall shown = resting_ball(*rack_, board_, place.tube, place.height);
    const BallMotion& moving = motion(place);
    shown.centre = seen_at(place);
    animation_progress(view, env_, moving.glide_began, ball_glide_time);
    if (is_lifted(place) || env_.now < moving.lands_at()) {
        view.wake_at(env_.now < moving.lands_at() ? env_.now : never);
        shown.lift = 1;
        return shown;
    }
    shown.stretch =
        wobble(animation_progress(view, env_, moving.lands_at(), landing_squash_time), false, 0.2F);
    shown.centre.y += (1 - shown.stretch.y) * shown.radius;
    if (const std::optional<Seconds> completed = completed_at_[place.tube]) {
        // When a tube is completed, its balls swell one after another from the top down.
        const Seconds reached =
            *completed + (board_.capacity() - place.height) * delay_between_balls;
        const float part = animation_progress(view, env_, reached, 0.3);
        const float swell = part < 1 ? std::sin(part * std::numbers::pi_v<float>) : 0;
        shown.stretch = shown.stretch * (1 + 0.13F * swell);
    }
    return shown;
}

void PourAnimation::show(View& view, const std::vector<int>& lit_tubes) const {
    std::vector<SoftBall> balls;
    View fountains;
    for (int tube = 0; tube < board_.tube_count(); ++tube) {
        TubeGlass glass = tube_glass(*rack_, board_, tube);
        glass.lit = std::ranges::count(lit_tubes, tube) > 0;
        if (const std::optional<Seconds> completed = completed_at_[tube]) {
            glass.full = animation_progress(view, env_, *completed, full_tube_time);
        }
        if (lift_ && lift_->tube == tube) {
            glass.full = 0;
        }
        view.add(glass);
        if (glass.full > 0 && glass.full < 1) {
            add_fountain(fountains, *rack_, tube, glass.tint, glass.full);
        }
        for (int height = 0; height < board_[tube].size(); ++height) {
            balls.push_back(ball(view, {tube, height}));
        }
    }
    std::ranges::stable_sort(balls, {}, &SoftBall::lift);
    view.items.insert(view.items.end(), balls.begin(), balls.end());
    view.items.insert(view.items.end(), fountains.items.begin(), fountains.items.end());
}

} // namespace chimp::ui
