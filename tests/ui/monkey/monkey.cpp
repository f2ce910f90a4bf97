#include "monkey.hpp"

#include "chimp/rules/notation.hpp"
#include "chimp/sort/text.hpp"

namespace chimp::test {

using ui::Phase;
using ui::Point;

ui::Intent Monkey::next(const ui::View& view) {
    while (planned_.empty()) {
        plan(view);
    }
    ui::Intent intent = planned_.front();
    planned_.pop_front();
    return intent;
}

ui::Seconds Monkey::pause() {
    return random_.pick(std::array{0.0, 0.001, 0.016, 0.016, 0.05, 0.15, 0.15, 0.6});
}

Point Monkey::anywhere(ui::Size size) {
    const int x = random_.between(-50, static_cast<int>(size.width) + 50);
    const int y = random_.between(-50, static_cast<int>(size.height) + 50);
    return {static_cast<float>(x), static_cast<float>(y)};
}

void Monkey::plan(const ui::View& view) {
    const int roll = random_.below(100);
    if (view.play && !view.play->hint_move.empty() && roll < 80) {
        plan_hinted_move(view);
    } else if (roll < 40) {
        plan_aimed(view);
    } else if (roll < 50 && view.play) {
        planned_.assign(2, ui::KeyPress{"H"});
    } else if (roll < 85) {
        plan_keys();
    } else if (roll < 97) {
        const auto phase = static_cast<Phase>(random_.below(3));
        planned_.emplace_back(ui::Pointer{phase, anywhere(view.size), one_in(4), one_in(8)});
    } else {
        plan_upset();
    }
}

void Monkey::plan_aimed(const ui::View& view) {
    const auto balls = view.all<ui::SoftBall>();
    const auto buttons = view.all<ui::Button>();
    if (!balls.empty() && !one_in(view.play ? 5 : 2)) {
        const Point from = random_.pick(balls).centre;
        const Point to = one_in(2) ? random_.pick(balls).centre : anywhere(view.size);
        plan_drag(from, one_in(5) ? from : to);
    } else if (!buttons.empty()) {
        const Point at = random_.pick(buttons).box.centre();
        planned_ = {ui::Pointer{Phase::down, at}, ui::Pointer{Phase::up, at}};
    }
}

void Monkey::plan_drag(Point from, Point to) {
    const bool touch = one_in(4);
    planned_.emplace_back(ui::Pointer{Phase::down, from, touch});
    for (const float part : {0.5F, 1.0F, 1.0F, 1.0F}) {
        planned_.emplace_back(ui::Pointer{Phase::move, between(from, to, part), touch});
    }
    if (!one_in(8)) {
        planned_.emplace_back(ui::Pointer{Phase::up, to, touch});
    }
}

void Monkey::plan_hinted_move(const ui::View& view) {
    if (const std::optional<Move> move = parse_move(view.play->hint_move)) {
        const ui::Grid grid = view.board.value().grid;
        plan_drag(grid.centre(move->from), grid.centre(move->to));
    } else {
        const sort::Pour pour = sort::parse_pour(view.play->hint_move).value();
        const auto tubes = view.all<ui::TubeGlass>();
        plan_drag(tubes.at(static_cast<std::size_t>(pour.from)).box.centre(),
                  tubes.at(static_cast<std::size_t>(pour.to)).box.centre());
    }
    planned_.insert(planned_.end(), 2, ui::KeyPress{"H"});
}

void Monkey::plan_keys() {
    constexpr std::array keys{"Left",   "Right", "Up", "Down", "Left", "Right",  "Up",       "Down",
                              "Space",  "Space", "Z",  "Y",    "R",    "Tab",    "Return",   "M",
                              "Escape", "F11",   "C",  "S",    "1",    "Delete", "Backspace"};
    const int roll = random_.below(12);
    if (roll == 0) {
        for (int i = 0; i < 8; ++i) {
            planned_.emplace_back(ui::KeyPress{.key = one_in(2) ? "Z" : "Y", .repeat = one_in(3)});
        }
    } else if (roll < 5) {
        planned_.emplace_back(
            ui::PadPress{static_cast<ui::PadButton>(random_.below(12)), one_in(6)});
    } else {
        planned_.emplace_back(ui::KeyPress{random_.pick(keys), one_in(10), one_in(10), one_in(6)});
    }
}

void Monkey::plan_upset() {
    constexpr std::array<ui::Size, 7> sizes{
        {{640, 480}, {1280, 800}, {3840, 2160}, {640, 1400}, {2500, 480}, {700, 690}, {360, 640}}};
    const std::array<ui::Intent, 6> upsets{
        ui::Resized{random_.pick(sizes)},     ui::FocusLost{},
        ui::Scrolled{random_.between(-2, 2)}, ui::Typed{"é\x1b\xff"},
        ui::Pasted{random_.pick(texts_)},     ui::Dropped{random_.pick(texts_)}};
    planned_.push_back(random_.pick(upsets));
}

} // namespace chimp::test
