#pragma once

#include "chimp/sort/solver.hpp"
#include "screens/menus/visit.hpp"
#include "sort/boards.hpp"

namespace chimp::test {

/// A visit that plays Ball Sort. Tubes are counted from 1.
class Sorter : public Visit {
public:
    /// On this board, or else in Ball Sort's menu.
    explicit Sorter(const std::string& text = "") : Visit(1) {
        start(text);
        if (text.empty()) {
            click("ball_sort");
        }
    }

    screens::Point spot(int tube) { return view().all<screens::Tube>().at(tube - 1).box.centre(); }
    void point(screens::Phase phase, screens::Point at) { send(screens::Pointer{phase, at}); }

    void tap(int tube, bool touch = false) {
        const screens::Point at = spot(tube);
        send(screens::Pointer{screens::Phase::down, at, touch});
        send(screens::Pointer{screens::Phase::up, at, touch});
    }

    void pour(int from, int to) {
        tap(from);
        tap(to);
    }

    void sort_at_par() {
        for (const sort::Pour next : sort::solve(tubes(board())).pours) {
            pour(next.from + 1, next.to + 1);
        }
    }

    std::string board() { return view().sort.value().board; }
    std::optional<int> lifted() { return view().sort.value().lifted; }
    screens::PlayFacts facts() { return view().play.value(); }

    /// Since the last call.
    std::vector<screens::Cue> cues() {
        std::vector<screens::Cue> heard;
        for (const screens::Effect& effect : game().take_effects()) {
            if (const auto* sound = std::get_if<screens::Sound>(&effect)) {
                heard.push_back(sound->cue);
            }
        }
        return heard;
    }
};

} // namespace chimp::test
