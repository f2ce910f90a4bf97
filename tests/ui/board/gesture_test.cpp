#include "board/gesture.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

constexpr double frame_time = 1.0 / 60;

/// Drives a Gesture with a simulated clock. Points are in cells from the centre of a1.
class GestureDriver {
public:
    GestureDriver(const Words& rows, const Words& moves, const std::string& ball,
                  std::optional<ui::Point> offset = ui::Point{})
        : gesture_(ui::HeldBall(puzzle(rows).board, after(puzzle(rows), moves), cell_of(ball)),
                   grabbed(cell_of(ball), offset), now_) {}

    /// Moves the pointer there in a single event, however far that is.
    GestureDriver& to(float x, float y) {
        now_ += frame_time;
        gesture_.drag({x, y}, now_);
        return *this;
    }

    GestureDriver& wait(double seconds) {
        for (const double end = now_ + seconds; now_ < end;) {
            now_ += frame_time;
            gesture_.advance(now_);
        }
        return *this;
    }

    GestureDriver& arrow(Direction way, bool fresh = true) {
        gesture_.step(way, fresh, now_);
        return *this;
    }

    Words moves() const { return names_of(gesture_.moves()); }
    ui::BallPose pose() const { return gesture_.pose(); }

private:
    static std::optional<ui::Point> grabbed(Cell cell, std::optional<ui::Point> offset) {
        const ui::Point centre = ui::in_cells(cell);
        return offset ? std::optional(ui::Point{centre.x + offset->x, centre.y + offset->y})
                      : std::nullopt;
    }

    double now_ = 50;
    ui::Gesture gesture_;
};

Words open_field() {
    return {". . . . .", ". . . . .", ". . r . .", ". . . . .", "(r) . . . ."};
}

} // namespace

TEST_CASE("a held ball follows the pointer with no lag and settles on the nearest cell") {
    GestureDriver hand(open_field(), {}, "c3");
    CHECK(hand.to(2.4F, 2).pose().at.x == Approx(2.4));
    CHECK(hand.moves().empty());
    CHECK(hand.to(3.6F, 2.2F).pose().at.x == Approx(3.6));
    CHECK(hand.moves() == Words{"c3-e3"});
    CHECK(hand.to(-7, 2).moves() == Words{"c3-a3"});
}

TEST_CASE("a pointer anywhere on the cell before a ball never mixes, wherever it took hold") {
    const float offset = GENERATE(-0.45F, 0.0F, 0.45F);
    GestureDriver hand({"y . b (g)"}, {}, "a1", ui::Point{offset, 0});
    CHECK(hand.to(1.5F, 0).wait(5).moves() == Words{"a1-b1"});
    CHECK(hand.to(2, 0).wait(0.2).moves() == Words{"a1+c1"});
}

TEST_CASE("a push takes both depth and time") {
    GestureDriver hand({"y . b (g)"}, {}, "a1");
    CHECK(hand.to(1.7F, 0).wait(5).moves() == Words{"a1-b1"});
    CHECK(hand.pose().touch.value().pressure > 0.9F);

    SECTION("a flick that lets go at once rests") {
        CHECK(hand.to(6, 0).wait(0.08).moves() == Words{"a1-b1"});
    }
    SECTION("easing off starts the clock again") {
        hand.to(2, 0).wait(0.08).to(1.6F, 0).to(2, 0).wait(0.08);
        CHECK(hand.moves() == Words{"a1-b1"});
    }
    SECTION("a push ends the hold") {
        CHECK(hand.to(2, 0).wait(0.2).to(0, 0).wait(1).moves() == Words{"a1+c1"});
    }
}

TEST_CASE("balls that share a primary, and filters that do not fit, only squash") {
    CHECK(GestureDriver({"r . o (r)"}, {}, "a1").to(3, 0).wait(2).moves() == Words{"a1-b1"});
    CHECK(GestureDriver({"r . [b] (r)"}, {}, "a1").to(3, 0).wait(2).moves() == Words{"a1-b1"});
    CHECK(GestureDriver({"p . [b] (r)"}, {}, "a1").to(3, 0).wait(2).moves() == Words{"a1+c1"});
}

TEST_CASE("a ball turns at home and nowhere else") {
    CHECK(GestureDriver(open_field(), {}, "c3").to(3, 2).to(3, 4).moves() == Words{"c3-d3"});
    CHECK(GestureDriver(open_field(), {"c3-a3"}, "a3").to(2, 2).to(2, 0).moves() ==
          Words{"a3-c3", "c3-c1"});
    CHECK(GestureDriver(open_field(), {}, "c3").to(4, 2).to(2, 2).to(2, 4).moves() ==
          Words{"c3-c5"});
}

TEST_CASE("a corner cut round still turns") {
    GestureDriver hand(open_field(), {"c3-a3"}, "a3");
    hand.to(1.3F, 2).to(1.7F, 2.2F).to(1.9F, 2.5F).to(2, 3).wait(0.1);
    CHECK(hand.moves() == Words{"a3-c3", "c3-c4"});
}

TEST_CASE("a wobble at home costs nothing, and drift never turns") {
    GestureDriver hand(open_field(), {"c3-a3"}, "a3");
    SECTION("a wobble on the way through") {
        CHECK(hand.to(2, 2).to(2, 2.45F).to(2.1F, 2.1F).to(4, 2.1F).moves() == Words{"a3-e3"});
    }
    SECTION("a slanting drag") {
        CHECK(hand.to(4, 5).moves() == Words{"a3-e3"});
    }
    SECTION("drift gathered before home") {
        CHECK(hand.to(0, 3.5F).to(2, 3.5F).wait(1).moves() == Words{"a3-c3"});
        CHECK(hand.to(2, 2.7F).moves() == Words{"a3-c3", "c3-c2"});
    }
}

TEST_CASE("a ball does not turn while it slides over a home on ice, nor where it would win") {
    CHECK(GestureDriver({". ~r .", "# (r) #"}, {"b1-a1"}, "a1").to(1, 0).to(1, 1).moves() ==
          Words{"a1-c1"});
    CHECK(GestureDriver({"r(r) .", ". b", "# (b)"}, {"a1-b1", "b2-b3"}, "b1")
              .to(0, 0)
              .to(0, 1)
              .moves() == Words{"b1-a1"});
}

TEST_CASE("on ice the ball runs ahead, and pressure counts from the pointer") {
    GestureDriver hand({"y ~ ~ ~ b (g)"}, {}, "a1");
    hand.to(0.7F, 0).wait(2);
    CHECK(hand.pose().at.x == 3);
    CHECK_FALSE(hand.pose().touch);
    CHECK(hand.moves() == Words{"a1-d1"});
    CHECK(hand.to(0.5F, 0).moves() == Words{"a1-d1"});
    CHECK(hand.to(0.1F, 0).moves().empty());
    CHECK(hand.to(3.4F, 0).wait(2).moves() == Words{"a1-d1"});
    CHECK(hand.to(4, 0).wait(0.2).moves() == Words{"a1+e1"});
}

TEST_CASE("a flick across ice pushes only after the ball has been seen to arrive") {
    GestureDriver hand({"y ~ ~ ~ ~ ~ b (g)"}, {}, "a1");
    CHECK(hand.to(7, 0).wait(0.3).moves() == Words{"a1-f1"});
    CHECK(hand.wait(0.3).moves() == Words{"a1+g1"});
}

TEST_CASE("by keys only a fresh press pushes") {
    GestureDriver hand({"y . b (g)"}, {}, "a1", std::nullopt);
    CHECK(hand.arrow(Direction::right).arrow(Direction::right, false).wait(1).moves() ==
          Words{"a1-b1"});
    CHECK(hand.arrow(Direction::right, false).wait(1).moves() == Words{"a1-b1"});
    CHECK(hand.arrow(Direction::down).wait(1).moves() == Words{"a1-b1"});
    CHECK(hand.arrow(Direction::right).moves() == Words{"a1+c1"});
}

TEST_CASE("whatever a hand does, its moves are legal") {
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const Puzzle level = random_puzzle(seed);
        const std::vector<Move> openings = legal_moves(level.board, level.start);
        if (openings.empty()) {
            continue;
        }
        Words played = {name(openings[seed % openings.size()])};
        const Position position = after(level, played);
        if (is_won(level.board, position)) {
            continue;
        }
        GestureDriver hand(picture(level), played,
                           name((position.begin() + seed % position.size())->cell));
        for (std::uint32_t i = 1; i < 30; ++i) {
            hand.to(static_cast<float>((seed + i * i) % 23) / 4 - 1,
                    static_cast<float>((seed * 7 + i / 2 * 5) % 19) / 4 - 1);
            Words all = played;
            for (const std::string& one : hand.wait(i % 7 == 0 ? 0.3 : 0).moves()) {
                all.push_back(one);
            }
            REQUIRE_NOTHROW(after(level, all));
        }
    }
}

} // namespace chimp::test
