#pragma once

#include "chimp/solve/idea.hpp"
#include "unpacked.hpp"

// These functions repeat the logic of uses() for packed moves, so that a search can ban an idea
// quickly. Property tests check that the two agree.

namespace chimp::solve {

/// Returns a bit mask of the places on the line where ending a roll would use the idea.
unsigned ends_using(Idea idea, const Unpacked& position, const BallLine& line);

/// Returns a bit mask of the places on the line from which every move would use the idea.
unsigned starts_using(Idea idea, const Unpacked& position, const BallLine& line);

/// This judges only what the push does, and not where it starts.
bool push_uses(Idea idea, PackedMove push);

/// Returns a bit mask of the places from which the ball may move along its line.
inline unsigned allowed_starts(std::optional<Idea> banned, const Unpacked& position,
                               const BallLine& line) {
    return line.span & ~(banned ? starts_using(*banned, position, line) : 0);
}

/// Returns a mask with a bit for each LineIndex along which a ball may start to move.
std::uint32_t lines_not_using(Idea idea, const Unpacked& position);

inline std::uint32_t allowed_lines(std::optional<Idea> banned, const Unpacked& position) {
    return banned ? lines_not_using(*banned, position) : position.lines();
}

/// Returns a bit mask of the places where a roll may end, which can include the ball's own place.
inline unsigned allowed_stops(std::optional<Idea> banned, const Unpacked& position,
                              const BallLine& line) {
    return line.stops & ~(banned ? ends_using(*banned, position, line) : 0);
}

inline unsigned allowed_rolls(std::optional<Idea> banned, const Unpacked& position,
                              const BallLine& line) {
    return allowed_stops(banned, position, line) & ~line.own;
}

inline bool allows(std::optional<Idea> banned, PackedMove push) {
    return !banned || !push_uses(*banned, push);
}

/// Calls `visit` with the PackedMove of each push that the ban allows, and then of each such roll
/// to a place in the mask that `places(line)` returns.
template <class Visit, class Places>
void for_each_move(const Unpacked& position, std::optional<Idea> banned, Visit visit,
                   Places places) {
    const std::uint32_t lines = allowed_lines(banned, position);
    for_each_bit(lines, [&](LineIndex index) {
        position.for_each_push(position.line(index), [&](PackedMove push) {
            if (allows(banned, push)) {
                visit(push);
            }
        });
    });
    for_each_bit(lines, [&](LineIndex index) {
        const BallLine line = position.line(index);
        for_each_bit(allowed_rolls(banned, position, line) & places(line), [&](unsigned place) {
            visit(PackedMove{.mover = line.ball, .rested = position.moved(line, place)});
        });
    });
}

template <class Visit>
void for_each_move(const Unpacked& position, std::optional<Idea> banned, Visit visit) {
    for_each_move(position, banned, visit, [](const BallLine& /*line*/) { return ~0U; });
}

} // namespace chimp::solve
