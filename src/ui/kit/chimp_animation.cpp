#include "kit/chimp_animation.hpp"

#include "kit/easing.hpp"

#include <array>

namespace chimp::ui {
namespace {

/// Time is divided into turns of this length, and each ends with one fidget.
constexpr Seconds fidget_turn = 14;

/// A fidget has few frames whatever the display's rate, which keeps a still board cheap. Those that
/// move the whole body have the fewest, because each of their frames costs twice as much to paint.
constexpr double frame_count(Antic fidget) {
    return fidget == Antic::shift || fidget == Antic::yawn ? 6 : 12;
}

/// There is an even number of shifts, so that he ends on the side where he began.
constexpr std::array fidgets{Antic::scratch_head, Antic::shift,        Antic::tap_foot,
                             Antic::scratch_side, Antic::scratch_head, Antic::shift,
                             Antic::scratch_side};

double turn_number(Seconds now) {
    return std::floor(now / fidget_turn);
}

std::size_t fidget_index(Seconds now) {
    return static_cast<std::size_t>(std::abs(turn_number(now))) % fidgets.size();
}

bool has_shifted_left(Seconds now) {
    return std::count(fidgets.begin(), fidgets.begin() + fidget_index(now), Antic::shift) % 2 == 1;
}

void animate_blink(Page& page, Chimp& chimp) {
    constexpr Seconds between_blinks = 4.3;
    constexpr Seconds blink = 0.13;
    const Seconds next_open = (std::floor(page.env.now / between_blinks) + 1) * between_blinks;
    chimp.blinking = page.env.now >= next_open - blink;
    page.view.wake_at(chimp.blinking ? next_open : next_open - blink);
}

void animate_fidget(Page& page, Chimp& chimp, const ChimpTimes& times) {
    const Seconds now = page.env.now;
    const Seconds ends = (turn_number(now) + 1) * fidget_turn;
    const Antic antic =
        ends >= dozes_at(times.left_alone_at) ? Antic::yawn : fidgets.at(fidget_index(now));
    const Seconds begins = ends - duration(antic);
    const bool is_busy = begins >= times.busy_from && begins < times.busy_until;
    if (now < begins) {
        page.view.wake_at(begins);
    } else if (antic == Antic::shift || antic == Antic::yawn || !is_busy) {
        const double fidget_frames = frame_count(antic);
        const Seconds frame = duration(antic) / fidget_frames;
        // The margin stops a rounding error from showing a frame twice.
        const double frames = std::floor((now - begins) / frame + 1e-6) + 1;
        chimp.antic = antic;
        chimp.antic_part = static_cast<float>(frames / (fidget_frames + 1));
        page.view.wake_at(frames < fidget_frames ? begins + frames * frame : ends);
    }
}

void animate_chimp(Page& page, Chimp& chimp, const ChimpTimes& times) {
    if (chimp.mood == Mood::dozing) {
        return;
    }
    animate_blink(page, chimp);
    chimp.rests_left = has_shifted_left(page.env.now);
    const float part =
        animation_progress(page.view, page.env, times.antic_began, duration(times.antic));
    if (part < 1) {
        chimp.antic = times.antic;
        chimp.antic_part = part;
    } else if (is_at_ease(chimp.mood) && chimp.stride == 0) {
        animate_fidget(page, chimp, times);
    }
}

} // namespace

Seconds duration(Antic antic) {
    switch (antic) {
    case Antic::none:
        return 0;
    case Antic::shift:
        return 0.35;
    case Antic::wince:
    case Antic::scratch_head:
    case Antic::scratch_side:
    case Antic::tap_foot:
    case Antic::yawn:
        return 0.9;
    case Antic::hop:
    case Antic::clap:
    case Antic::drum:
        return 1.6;
    case Antic::dance:
        return 2;
    case Antic::somersault:
        break;
    }
    return 2.8;
}

Seconds dozes_at(Seconds left_alone_at) {
    constexpr Seconds patience = 55;
    return (turn_number(left_alone_at + patience) + 1) * fidget_turn;
}

void add_chimp(Page& page, Chimp chimp, const ChimpTimes& times) {
    chimp.hat = chimp.hat ? chimp.hat : scene_named(page.env.settings.hat);
    if (page.env.settings.reduced_motion) {
        chimp.stride = 0;
    } else {
        animate_chimp(page, chimp, times);
    }
    page.add(chimp);
}

void add_chimp(Page& page, const Chimp& chimp, Seconds cheered) {
    add_chimp(page, chimp, ChimpTimes{.antic = Antic::hop, .antic_began = cheered});
}

} // namespace chimp::ui
