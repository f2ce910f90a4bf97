#pragma once

#include "chimp/deal/random.hpp"
#include "chimp/screens/intent.hpp"
#include "chimp/screens/view.hpp"

#include <deque>

namespace chimp::test {

/// Random input. Pure noise would rarely move a ball, so much of it is aimed at what is on show.
class Monkey {
public:
    /// It pastes and drops these now and then.
    Monkey(deal::Seed seed, std::vector<std::string> texts)
        : random_(seed), texts_(std::move(texts)) {}

    screens::Intent next(const screens::View& view);

    /// How long to wait first: mostly less than an animation takes.
    screens::Seconds pause();

    bool one_in(int count) { return random_.one_in(count); }

private:
    void plan(const screens::View& view);
    void plan_aimed(const screens::View& view);
    void plan_drag(screens::Point from, screens::Point to);
    void plan_hinted_move(const screens::View& view);
    void plan_keys();
    void plan_upset();
    screens::Point anywhere(screens::Size size);

    deal::Random random_;
    std::vector<std::string> texts_;
    std::deque<screens::Intent> planned_;
};

} // namespace chimp::test
