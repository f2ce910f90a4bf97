#include "sorter.hpp"
#include "support/catch.hpp"

namespace chimp::test {

using ui::Phase;

TEST_CASE("one tap lifts a tube's top run and the next pours it") {
    const bool touch = GENERATE(false, true);
    Sorter sorter("ABBB,BAAA,-");
    sorter.tap(3, touch);
    CHECK_FALSE(sorter.lifted());
    sorter.tap(1, touch);
    CHECK(sorter.lifted() == 1);
    sorter.tap(3, touch);
    CHECK(sorter.board() == "A,BAAA,BBB");
    CHECK_FALSE(sorter.lifted());
}

TEST_CASE("lifted balls can be put back, or left for another tube, at no cost") {
    Sorter sorter("ABBB,BAAA,-");
    sorter.tap(1);
    SECTION("by a second tap") {
        sorter.tap(1);
    }
    SECTION("by a tap on nothing") {
        sorter.pointer(Phase::down, {2, 400});
    }
    SECTION("by the right button") {
        sorter.send(ui::Pointer{Phase::down, sorter.spot(3), false, true});
    }
    SECTION("by Escape") {
        sorter.key("Escape");
    }
    SECTION("by losing the focus") {
        sorter.send(ui::FocusLost{});
    }
    SECTION("by tapping a tube that cannot take them") {
        sorter.tap(2);
        CHECK(sorter.lifted() == 2);
        sorter.tap(2);
    }
    CHECK_FALSE(sorter.lifted());
    CHECK(sorter.facts().moves.empty());
}

TEST_CASE("a drag pours where it is let go, or the chimp says why not") {
    Sorter sorter("ABBB,BAAA,-");
    const auto drag = [&](ui::Point to) {
        sorter.pointer(Phase::down, sorter.spot(1));
        sorter.pointer(Phase::move, to);
        sorter.pointer(Phase::up, to);
    };
    drag(sorter.spot(2));
    CHECK_THAT(sorter.facts().says, mentions("full"));
    drag({2, 400});
    CHECK_FALSE(sorter.lifted());
    drag(sorter.spot(1) + ui::Point{0, 60});
    CHECK(sorter.lifted() == 1);
    CHECK(sorter.facts().moves.empty());
    drag(sorter.spot(3));
    CHECK(sorter.board() == "A,BAAA,BBB");
}

TEST_CASE("Ball Sort is played by keys alone, and by the pad alone") {
    using ui::PadButton;
    Sorter sorter("ABBB,BAAA,-");
    SECTION("keys") {
        for (const char* const name : {"Space", "Left", "Return", "Left", "Space", "Left", "Space",
                                       "Tab", "Space", "Right", "Space"}) {
            sorter.key(name);
        }
    }
    SECTION("pad") {
        for (const PadButton button :
             {PadButton::a, PadButton::left, PadButton::a, PadButton::left_shoulder, PadButton::a,
              PadButton::left, PadButton::a, PadButton::right_shoulder, PadButton::a,
              PadButton::right, PadButton::a}) {
            sorter.send(ui::PadPress{button});
        }
    }
    CHECK(sorter.facts().moves == std::vector<std::string>{"1>3", "2>1", "2>3"});
    CHECK(sorter.facts().won);
}

TEST_CASE("Fewest follows each pour, and a hint leads out of a dead end and on to the win") {
    Sorter sorter("FCDB,FFAD,BCDA,FBED,EAEC,ECBA,-,-");
    sorter.pour(1, 7);
    CHECK(sorter.facts().par == 20);
    CHECK(sorter.facts().fewest == 21);
    sorter.pour(4, 1);
    sorter.pour(4, 8);
    sorter.pour(4, 7);
    CHECK(sorter.facts().dead_end);
    CHECK_THAT(sorter.words(), mentions("Fewest \u2013"));
    CHECK(sorter.view().all<ui::Chimp>().at(0).points_at);

    sorter.key("H");
    const int fewest = sorter.facts().fewest.value();
    for (auto made = static_cast<int>(sorter.facts().moves.size()); made < fewest; ++made) {
        sorter.key("H");
        sorter.key("H");
        const sort::Pour next = sort::parse_pour(sorter.facts().hint_move).value();
        sorter.pour(next.from + 1, next.to + 1);
    }
    CHECK(sorter.facts().won);
}

} // namespace chimp::test
