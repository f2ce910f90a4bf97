#include "sitting.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"
#include "support/wait.hpp"

#include "chimp/files/file_lock.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/progress.hpp"
#include "chimp/files/share.hpp"
#include "chimp/solve/answer.hpp"

namespace chimp::test {
namespace {

std::optional<files::Result> saved_result(Sitting& game) {
    game.quit();
    return files::Progress(game.folder / "save").result(files::share_code(puzzle(trap_level())));
}

} // namespace

TEST_CASE("at a dead end the chimp gives the cause, marks the ring and points at Undo",
          "[threads]") {
    Sitting game(trap_level());
    game.drag("d1+a1");
    CHECK(game.facts().dead_end);
    CHECK(game.heard(ui::Cue::dead_end));
    CHECK_THAT(game.facts().says, mentions("This ring can’t get its colour now. Needs: green"));
    CHECK_THAT(game.words(), mentions("Fewest –"));
    CHECK(game.view().all<ui::Highlight>().at(0).box.centre() == game.at("d3"));
    CHECK(game.view().all<ui::Chimp>().at(0).points_at.value().x ==
          game.button("undo").value().box.centre().x);

    game.click("undo");
    CHECK_FALSE(game.facts().dead_end);
    CHECK(game.facts().fewest == 2);
}

TEST_CASE("a held Undo pauses on leaving a dead end", "[threads]") {
    Sitting game(trap_level());
    for (const char* move : {"a1-b1", "d1+b1", "b1-b3"}) {
        game.drag(move);
    }
    for (int i = 0; i < 6; ++i) {
        game.send(ui::KeyPress{.key = "Z", .repeat = i > 0});
    }
    CHECK(game.facts().moves == Words{"a1-b1"});
    game.idle(1);
    game.send(ui::KeyPress{.key = "Z", .repeat = true});
    CHECK(game.facts().moves.empty());
}

TEST_CASE("warnings can be turned off, and Fewest hidden", "[threads]") {
    Sitting game(trap_level(), {.hide_fewest = true, .dead_end_warnings = false});
    game.drag("d1+a1");
    CHECK_FALSE(game.facts().dead_end);
    CHECK_FALSE(game.heard(ui::Cue::dead_end));
    CHECK_THAT(game.words(), !mentions("Fewest") && !mentions("Dead end"));
    CHECK(game.button("undo").value().emphasis == ui::Emphasis::plain);
}

TEST_CASE("a hint leaves a dead end, then names the ball, then the move", "[threads]") {
    Sitting game(trap_level());
    for (const char* move : {"a1-b1", "d1+b1", "b1-b3"}) {
        game.drag(move);
    }
    game.key("H");
    CHECK(game.facts().moves == Words{"a1-b1"});
    game.key("H");
    CHECK(game.facts().hint_move.empty());
    CHECK(game.view().all<ui::Highlight>().at(0).box.centre() == game.at("b1"));
    game.key("H");
    CHECK(game.facts().hint_move == "b1+d1");
}

TEST_CASE("a win with hints is marked until it is repeated without", "[threads]") {
    Sitting game(trap_level());
    game.key("H");
    game.drag("a1+d1");
    game.drag("d1-d3");
    SECTION("undoing and redoing the last move is no repeat") {
        game.key("Z");
        game.key("Y");
        CHECK(saved_result(game) == files::Result{2, 2, true, {"a1+d1", "d1-d3"}});
    }
    SECTION("playing again is") {
        game.click("restart");
        game.drag("a1+d1");
        game.drag("d1-d3");
        CHECK(saved_result(game) == files::Result{2, 2, false, {"a1+d1", "d1-d3"}});
    }
}

TEST_CASE("after a win the player can see where Fewest rose, and watch par", "[threads]") {
    Sitting game(trap_level());
    const Words played{"d1-d2", "a1-b1", "d2-d1", "b1+d1", "d1-d3"};
    for (const std::string& move : played) {
        game.drag(move);
    }
    CHECK_THAT(game.facts().says, mentions("3 moves over par. Fewest rose at moves 1 and 3."));

    const bool own = GENERATE(false, true);
    game.click(own ? "review" : "watch");
    game.click("pause");
    game.wait(60);
    CHECK(game.facts().moves.empty());
    game.click("pause");
    Words seen;
    std::string said;
    for (const ui::Seconds deadline = game.now() + 120; game.facts().watching; game.idle(0.1)) {
        REQUIRE(game.now() < deadline);
        seen = game.facts().moves;
        said += game.facts().says;
    }
    CHECK(seen == (own ? played : Words{"a1+d1", "d1-d3"}));
    CHECK_THAT(said, mentions(own ? "Move 3 cost you Fewest rose to 5" : "A shortest answer"));
    CHECK(game.facts().moves == played);
    CHECK(saved_result(game) == files::Result{5, 2, false, played});
}

TEST_CASE("the buttons beside the board do what their keys do", "[threads]") {
    Sitting game(trap_level());
    game.click("hint");
    CHECK(game.facts().hint_step == 1);
    game.drag("a1+d1");
    game.click("undo");
    CHECK(game.facts().moves.empty());
    game.click("redo");
    game.drag("d1-d3");
    game.click("watch");
    CHECK(game.facts().watching);
    game.click("stop");
    CHECK(game.facts().won);
}

TEST_CASE("a win is shown only once it is on the disk, or the player is told", "[threads]") {
    Sitting game(trap_level());
    game.drag("a1+d1");
    game.quit();
    const files::FileLock another_copy(game.folder / "save/save.lock");
    const bool can_write = GENERATE(true, false);
    if (!can_write) {
        put_file(game.folder / "save/pending", "a file where a folder is needed");
    }
    game.reopen();
    const ui::Point ring = game.at("d3");
    game.pointer(ui::Phase::down, game.at("d1"));
    game.pointer(ui::Phase::move, ring);
    game.game().handle(ui::Pointer{ui::Phase::up, ring}, game.now());
    wait_until([&] {
        game.game().advance(game.now());
        return game.facts().won;
    });
    const files::Progress on_disk(game.folder / "save");
    CHECK(on_disk.result(game.facts().code).has_value() == can_write);
    CHECK((game.view().notice.find("not being kept") == std::string::npos) == can_write);
}

TEST_CASE("a board too big to prove shows a range, says why once, and still gives hints") {
    Sitting game(
        picture(files::read_level("bench/boards/crowd-filters.json").level.value().puzzle));
    CHECK_FALSE(game.facts().par);
    CHECK_THAT(game.words(), mentions("Par 15-21\nFewest 15-21"));
    CHECK_THAT(game.view().notice, mentions("too many positions"));
    game.wait(20);
    game.key("H");
    game.key("H");
    CHECK_FALSE(game.facts().hint_move.empty());
    CHECK(game.view().notice.empty());
}

TEST_CASE("an attempt comes back with its undo history", "[threads]") {
    Sitting game(trap_level());
    game.drag("d1-d2");
    game.key("R");
    game.drag("a1+d1");
    game.key("Z");
    game.reopen();
    game.key("Y");
    CHECK(game.facts().moves == Words{"a1+d1"});
    game.key("Z");
    game.key("Z");
    CHECK(game.facts().moves == Words{"d1-d2"});
}

TEST_CASE("a level reloads when its file is saved, and a broken one keeps the last good board",
          "[threads]") {
    Sitting game(trap_level());
    game.drag("a1-b1");
    put_file(game.file(), R"json({"board": ["y . . b", ". . [g] (g)"]})json");
    game.idle(1);
    CHECK_THAT(game.facts().errors.at(0), mentions("level.json:1:") && mentions("r, y, b, w or k"));
    CHECK(game.facts().moves == Words{"a1-b1"});

    put_file(game.file(), files::level_text({puzzle(trap_level()), "Renamed"}));
    game.idle(1);
    CHECK(game.facts().errors.empty());
    CHECK(game.facts().level == "Renamed");
    CHECK(game.facts().moves == Words{"a1-b1"});

    put_file(game.file(), R"json({"board": ["r (r)"]})json");
    game.idle(1);
    game.wait_for_work();
    CHECK(game.facts().par == 1);
}

TEST_CASE("Continue on a file that has since been broken shows its errors over the old board",
          "[threads]") {
    Sitting game(trap_level());
    game.drag("a1-b1");
    game.key("Escape");
    put_file(game.file(), "{");
    game.click("continue");
    CHECK(game.facts().errors.size() == 1);
    CHECK(game.facts().moves == Words{"a1-b1"});
}

// It has no [threads] tag: the tests above drive the same threads, and 120 levels would keep
// ThreadSanitizer busy for minutes.
TEST_CASE("every level of the campaign is won at par by dragging its answer, and by its hints") {
    const files::Pack campaign = files::read_pack("levels");
    REQUIRE(campaign.entries.size() == 120);
    for (const files::PackEntry& entry : swept(campaign.entries)) {
        const files::Level& level = entry.reading.level.value();
        INFO(level.name);
        Sitting game(picture(level.puzzle));
        for (const Move move :
             solve::shortest_answer(level.puzzle.board, level.puzzle.start).moves) {
            game.drag(name(move));
        }
        REQUIRE(game.facts().won);
        CHECK(static_cast<int>(game.facts().moves.size()) == level.par);

        game.key("R");
        for (int move = 0; move < level.par; ++move) {
            game.key("H");
            game.key("H");
            game.drag(game.facts().hint_move);
        }
        CHECK(game.facts().won);
    }
}

} // namespace chimp::test
