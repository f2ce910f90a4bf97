#pragma once

#include "chimp/sort/solver.hpp"
#include "sort/boards.hpp"
#include "ui/menus/visit.hpp"

namespace chimp::test {

/// A visit that plays Ball Sort. Tubes are counted from 1.
class Sorter : public Visit {
public:
    /// Starts on this board or, if the text is empty, in Ball Sort's menu.
    explicit Sorter(const std::string& text = "") : Visit(1) {
        start(text);
        if (text.empty()) {
            click("ball_sort");
        }
    }

    ui::Point spot(int tube) { return view().all<ui::TubeGlass>().at(tube - 1).box.centre(); }
    void tap(int tube, bool touch = false) { Visit::tap(spot(tube), touch); }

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
    ui::PlayFacts facts() { return view().play.value(); }
};

} // namespace chimp::test
