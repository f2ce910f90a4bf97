#include "ban.hpp"

namespace chimp::solve {
namespace {

bool is_leaving(Idea idea, PackedBall ball) {
    return idea.technique == Technique::leave && idea.covers(ball.colour());
}

} // namespace

unsigned ends_using(Idea idea, const Unpacked& position, const BallLine& line) {
    if (idea.technique == Technique::turn) {
        return idea.covers(line.ball.colour()) ? 1U << along(line.ball.home(), line.axis) : 0U;
    }
    const auto stops_with = [&](unsigned place) {
        const PackedBall other = position.blocker(line.cell(place));
        return idea.covers(other.colour()) &&
               (idea.technique == Technique::stopper ||
                (idea.technique == Technique::backstop && position.board().fills(other)));
    };
    const unsigned ends = (stops_with(line.low) ? 1U << (line.low + 1) : 0U) |
                          (stops_with(line.high) ? 1U << (line.high - 1) : 0U);
    return ends & ~position.board().floor().through(line.origin, line.axis);
}

unsigned starts_using(Idea idea, const Unpacked& position, const BallLine& line) {
    unsigned places = 0;
    if (is_leaving(idea, line.ball)) {
        for_each_bit(line.span, [&](unsigned place) {
            places |=
                position.board().wants(line.cell(place), line.ball.colour()) ? 1U << place : 0U;
        });
    }
    return places;
}

std::uint32_t lines_not_using(Idea idea, const Unpacked& position) {
    std::uint32_t lines = position.lines();
    for (std::size_t i = 0; i < position.count(); ++i) {
        if (is_leaving(idea, position.ball(i)) && position.board().fills(position.ball(i))) {
            lines &= ~(3U << (2 * i));
        }
    }
    return lines;
}

bool push_uses(Idea idea, PackedMove push) {
    const Colour born = push.born.colour();
    switch (idea.technique) {
    case Technique::filter:
        return !push.met && idea.covers(born);
    case Technique::meet:
        return push.met.digit() != 0 && idea.covers(born);
    case Technique::mix:
        return push.met && idea.covers(born);
    case Technique::mud:
        return is_mud(born);
    case Technique::hitchhike:
    case Technique::split:
        return push.rested && idea.covers(push.mover.colour());
    case Technique::backstop:
    case Technique::leave:
    case Technique::stopper:
    case Technique::turn:
        break;
    }
    return false;
}

} // namespace chimp::solve
