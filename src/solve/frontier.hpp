#pragma once

#include "unpacked.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace chimp::solve {

/// The queue and visited marks of a breadth-first search, forwards or backwards.
///
/// Positions that differ only in where one ball is on a row or column have the same moves along
/// that line. So each line is expanded once, and is marked as expanded in all those positions.
class Frontier {
public:
    /// Returns how many positions were ever queued. None is removed, so a layer is an index range.
    std::size_t size() const { return size_; }
    Id operator[](std::size_t i) const { return queue_[i]; }

    bool is_closed(Id id) const { return (marks_[id] & closed) != 0; }
    std::uint32_t expanded_lines(Id id) const { return marks_[id] & ~closed; }

    /// Grows the array of marks to cover every Id that has been given out so far.
    void resize_marks(const Numbering& numbering) {
        if (marks_.size() < numbering.size()) {
            marks_.resize(numbering.size());
        }
    }

    /// Queues the position and marks it as closed (visited), unless it is closed already.
    void enqueue(Id id) {
        make_room();
        put(id, closed);
    }

    /// Queues the positions that have the line's ball at each place in the mask. Their Ids usually
    /// follow by addition. Where they do not, `look_up` must return a position's Id, if it has one.
    template <class LookUp>
    void enqueue_line(const Unpacked& position, const BallLine& line, unsigned places,
                      LookUp look_up) {
        make_room();
        if (const Id stride = position.stride(line); stride != 0) {
            const Id at_home = position.id() - line.ball.digit() * stride;
            const unsigned marks = marks_for(line.index);
            const auto& digits = position.board().cross(line.ball).digits[line.axis];
            for_each_bit(places,
                         [&](unsigned place) { put(at_home + digits[place] * stride, marks); });
            return;
        }
        for_each_bit(places, [&](unsigned place) {
            const PackedBall moved = position.moved(line, place);
            const Packed balls = position.after({.mover = line.ball, .rested = moved});
            if (const std::optional<Id> id = look_up(balls)) {
                const auto index = std::ranges::find(balls, moved) - balls.begin();
                put(*id, marks_for(2 * static_cast<LineIndex>(index) + line.axis));
            }
        });
    }

    /// Empties the queue and reopens the positions that were reached. All others become closed.
    void reset_for_backward_search() {
        for (std::uint16_t& marks : marks_) {
            marks = static_cast<std::uint16_t>(~unsigned{marks} & closed);
        }
        size_ = 0;
    }

private:
    static constexpr unsigned closed = 1U << 15U;

    /// Only 15 lines have a bit. Any further lines are expanded repeatedly, which is still correct.
    static unsigned marks_for(LineIndex index) { return closed | 1U << index; }

    /// Grows the queue so that it can take all the positions of one line without further checks.
    void make_room() {
        if (queue_.size() < size_ + max_side) {
            queue_.resize(size_ + size_ / 4 + 256);
        }
    }

    /// The Id is written even if it is not new, because a branch here would often be mispredicted.
    void put(Id id, unsigned marks) {
        queue_[size_] = id;
        size_ += static_cast<std::size_t>(!is_closed(id));
        marks_[id] |= static_cast<std::uint16_t>(marks);
    }

    std::vector<Id> queue_;
    std::size_t size_ = 0;
    std::vector<std::uint16_t> marks_;
};

} // namespace chimp::solve
