#include "chimp/play/history.hpp"

#include <cassert>
#include <utility>

namespace chimp::play {

bool History::at_start(std::size_t done) const {
    return done == 0 || saved_.steps[done - 1] == files::restart_step;
}

std::size_t History::moves_made(std::size_t done) const {
    std::size_t count = 0;
    while (!at_start(done - count)) {
        ++count;
    }
    return count;
}

std::vector<std::string> History::moves() const {
    const auto end = saved_.steps.begin() + static_cast<std::ptrdiff_t>(saved_.done);
    return {end - static_cast<std::ptrdiff_t>(moves_made(saved_.done)), end};
}

void History::undo() {
    if (can_undo()) {
        --saved_.done;
    }
}

void History::redo() {
    if (can_redo()) {
        ++saved_.done;
    }
}

void History::restart() {
    if (can_restart()) {
        add(std::string(files::restart_step));
    }
}

void History::add(std::string step) {
    saved_.steps.resize(saved_.done);
    saved_.steps.push_back(std::move(step));
    ++saved_.done;
}

void History::retract() {
    assert(can_undo());
    saved_.steps.resize(--saved_.done);
}

} // namespace chimp::play
