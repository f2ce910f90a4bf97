#include "chimp/files/progress.hpp"
#include "sorter.hpp"
#include "support/catch.hpp"
#include "support/sort_reference.hpp"
#include "tubes/rack.hpp"

namespace chimp::test {
namespace {

/// Reads the board back from the picture, listing each tube's balls from the floor up.
std::string tubes_as_drawn(const ui::View& view) {
    std::vector<ui::SoftBall> balls = view.all<ui::SoftBall>();
    std::ranges::sort(balls, std::greater{}, [](const auto& ball) { return ball.centre.y; });
    std::string text;
    for (const ui::TubeGlass& tube : view.all<ui::TubeGlass>()) {
        std::string inside;
        for (const ui::SoftBall& ball : balls) {
            if (tube.box.contains(ball.centre)) {
                inside += sort::label(std::get<ui::Tint>(ball.paint).index);
            }
        }
        text += text.empty() ? "" : ",";
        text += inside.empty() ? "-" : inside;
    }
    return text;
}

} // namespace

TEST_CASE("the board changes at once; its balls then hop, squash and fill their tube") {
    using ui::Cue;
    Sorter sorter("BBAA,AA,BCCC,BC,-");
    sorter.pour(1, 2);
    CHECK(sorter.board() == "BB,AAAA,BCCC,BC,-");
    CHECK(tubes_as_drawn(sorter.view()) != sorter.board());
    CHECK(sorter.cues() == std::vector{Cue::pick_up});

    const float mouth = sorter.view().all<ui::TubeGlass>().at(1).box.y;
    bool arched = false;
    bool squashed = false;
    bool celebrated = false;
    for (int frame = 0; frame < 120; ++frame) {
        sorter.wait(1.0 / 60);
        const ui::View view = sorter.view();
        for (const ui::SoftBall& ball : view.all<ui::SoftBall>()) {
            arched = arched || ball.centre.y < mouth - 1.5F * ball.radius;
            squashed = squashed || ball.stretch.y < 0.9F;
        }
        celebrated = celebrated || !view.all<ui::Particle>().empty();
    }
    CHECK(arched);
    CHECK(squashed);
    CHECK(celebrated);
    CHECK(sorter.cues() == std::vector{Cue::land, Cue::land, Cue::tube_full});
    CHECK(tubes_as_drawn(sorter.view()) == sorter.board());
}

TEST_CASE("with reduced motion a pour is seen at once") {
    Sorter sorter;
    sorter.quit();
    files::Progress(sorter.folder / "save").set_settings({.reduced_motion = true});
    sorter.start("BBAA,AA,BCCC,BC,-");
    sorter.pour(1, 2);
    CHECK(tubes_as_drawn(sorter.view()) == "BB,AAAA,BCCC,BC,-");
    CHECK(sorter.view().changes_at == ui::never);
}

TEST_CASE("however fast the input, no ball is lost and all come to rest where the board has them") {
    Sorter sorter("FCDB,FFAD,BCDA,FBED,EAEC,ECBA,-,-");
    std::mt19937 random(1);
    for (int burst = 0; burst < 20; ++burst) {
        for (int input = 0; input < 25; ++input) {
            const std::vector<sort::Pour> pours = legal_pours(tubes(sorter.board()));
            if (pours.empty() || random() % 3 == 0) {
                sorter.key(std::array{"Z", "Z", "Y", "R"}[random() % 4]);
            } else {
                const sort::Pour pour = pours[random() % pours.size()];
                const std::string expected = name(sort::apply(tubes(sorter.board()), pour));
                sorter.pour(pour.from + 1, pour.to + 1);
                REQUIRE(sorter.board() == expected);
            }
            REQUIRE(sorter.view().all<ui::SoftBall>().size() == 24);
        }
        sorter.wait(3);
        REQUIRE(tubes_as_drawn(sorter.view()) == sorter.board());
    }
}

TEST_CASE("a rack of any size fits its room, and each tube is found where it stands") {
    const ui::Rect area = GENERATE(ui::Rect{16, 70, 360, 363}, ui::Rect{20, 200, 440, 900},
                                   ui::Rect{0, 0, 2400, 1700});
    for (int count = 3; count <= sort::max_tubes; ++count) {
        for (int capacity = sort::min_capacity; capacity <= sort::max_capacity; ++capacity) {
            INFO(count << " tubes of " << capacity);
            const sort::TubeBoard board(count, capacity);
            const ui::Rack rack(area, board, 200);
            const ui::Rect tray = rack.tray();
            REQUIRE(area.inset(-1).contains({tray.x, tray.y}));
            REQUIRE(area.inset(-1).contains({tray.right(), tray.bottom()}));
            REQUIRE(ui::Rack(tray, board, 200).pitch() == Approx(rack.pitch()));
            for (int tube = 0; tube < count; ++tube) {
                REQUIRE(rack.tube_at(rack.ball_centre(tube, 0)) == tube);
                REQUIRE(rack.tube_at(rack.mouth(tube)) == tube);
            }
        }
    }
}

} // namespace chimp::test
