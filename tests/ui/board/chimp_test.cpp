#include "sitting.hpp"

#include "chimp/files/level.hpp"
#include "play/praise.hpp"
#include "support/catch.hpp"

#include <set>

namespace chimp::test {
namespace {

using ui::Antic;
using ui::Mood;

ui::Chimp chimp_in(Sitting& game) {
    return game.view().all<ui::Chimp>().at(0);
}

struct AskedFrame {
    ui::Seconds time = 0;
    ui::Chimp chimp;
};

/// Leaves the game alone, and returns the frames that a 240 Hz display would be asked to show.
std::vector<AskedFrame> frames_asked_for(Sitting& game, ui::Seconds seconds) {
    std::vector<AskedFrame> frames;
    const ui::Seconds end = game.now() + seconds;
    while (game.view().changes_at < end) {
        game.wait(std::max(game.view().changes_at - game.now(), 0.0) + 1.0 / 240);
        frames.push_back({game.now(), chimp_in(game)});
    }
    game.wait(std::max(end - game.now(), 0.0));
    return frames;
}

std::ptrdiff_t most_in_ten_seconds(const std::vector<AskedFrame>& frames) {
    std::ptrdiff_t most = 0;
    for (auto first = frames.begin(); first != frames.end(); ++first) {
        const auto last = std::ranges::lower_bound(frames, first->time + 10, {}, &AskedFrame::time);
        most = std::max(most, last - first);
    }
    return most;
}

/// A level that is opened from a file asks for frames of its own, in which to look at the file.
void open_in_campaign(Sitting& game, const Words& rows) {
    put_file(game.folder / "levels/1.json", files::level_text({puzzle(rows), "On trial"}));
    game.start();
    game.click("levels");
    game.click("level_1");
    game.wait_for_work();
}

/// Pushes one ball into another, and stops just after they have mixed.
void mix(Sitting& game, const std::string& from, const std::string& to) {
    const std::size_t made = game.facts().moves.size();
    game.pointer(ui::Phase::down, game.at(from));
    game.pointer(ui::Phase::move, game.at(to));
    for (int frame = 0; frame < 40 && game.facts().moves.size() == made; ++frame) {
        game.wait(0.05);
    }
    game.pointer(ui::Phase::up, game.at(to));
    REQUIRE(game.facts().moves.size() == made + 1);
}

/// Opens a campaign level in which each of `par` balls has to roll one cell, and returns the moves.
Words open_level_of_par(Sitting& game, int par) {
    Words rows(7, "# # # # # # # #");
    Words moves;
    for (std::size_t row = 0; row < rows.size(); row += 2) {
        rows[row].clear();
        for (const char column : {'a', 'd', 'g'}) {
            const bool has_ball = std::ssize(moves) < par;
            rows[row] += std::string(column == 'a' ? "" : " # ") + (has_ball ? "r (r)" : "# #");
            if (has_ball) {
                const auto digit = static_cast<char>('1' + row);
                moves.push_back({column, digit, '-', static_cast<char>(column + 1), digit});
            }
        }
    }
    open_in_campaign(game, rows);
    return moves;
}

Antic cheer_after(Sitting& game, const Words& moves) {
    for (const std::string& move : moves) {
        game.drag(move);
    }
    REQUIRE(game.facts().won);
    return chimp_in(game).antic;
}

} // namespace

TEST_CASE("left alone, the chimp fidgets in a few frames, and then dozes in none", "[threads]") {
    Sitting game(trap_level());
    open_in_campaign(game, trap_level());
    game.drag("a1-b1");
    game.idle(1);
    const std::vector<AskedFrame> frames = frames_asked_for(game, 70);
    // A fidget is up to 12 frames and one to come to rest, and each of three blinks is two.
    CHECK(most_in_ten_seconds(frames) <= 19);
    CHECK(frames.size() <= 90);

    std::set<Antic> seen;
    for (const AskedFrame& frame : frames) {
        seen.insert(frame.chimp.antic);
    }
    CHECK(seen == std::set{Antic::none, Antic::scratch_head, Antic::shift, Antic::tap_foot,
                           Antic::scratch_side, Antic::yawn});
    CHECK(chimp_in(game).mood == Mood::dozing);
    CHECK(game.view().changes_at == ui::never);

    game.send(
        GENERATE(ui::Intent{ui::KeyPress{"Q"}}, ui::Intent{ui::Pointer{ui::Phase::move, {2, 2}}}));
    CHECK(chimp_in(game).mood == Mood::calm);
    CHECK(chimp_in(game).last_mood == Mood::dozing);
}

TEST_CASE("the chimp watches the held ball and leans into a push", "[threads]") {
    Sitting game({"r . r", "(r) . (r)"});
    game.pointer(ui::Phase::down, game.at("a1"));
    game.idle(0.5);
    CHECK(chimp_in(game).gaze.x < -0.5F);
    CHECK(chimp_in(game).lean == ui::Point{});

    game.pointer(ui::Phase::move, game.at("c1"));
    game.idle(1);
    CHECK(chimp_in(game).lean == ui::Point{1, 0});

    game.pointer(ui::Phase::up, game.at("c1"));
    game.idle(1);
    CHECK(chimp_in(game).gaze == ui::Point{});
    CHECK(chimp_in(game).lean == ui::Point{});
}

TEST_CASE("the chimp winces at mud, even where it is needed, and at no other mix", "[threads]") {
    Sitting game({"r y b (m)"});
    mix(game, "a1", "b1");
    CHECK(chimp_in(game).antic != Antic::wince);
    mix(game, "b1", "c1");

    CHECK(chimp_in(game).antic == Antic::wince);
    CHECK_FALSE(game.facts().dead_end);
}

TEST_CASE("the chimp does the same after a wasted move as after the best", "[threads]") {
    const auto chimps_after = [](const std::string& move, bool is_wasted) {
        Sitting game(trap_level());
        game.drag(move);
        game.idle(1);
        REQUIRE((game.facts().fewest > 2) == is_wasted);
        std::vector<ui::Chimp> chimps;
        for (const AskedFrame& frame : frames_asked_for(game, 80)) {
            chimps.push_back(frame.chimp);
        }
        return chimps;
    };
    CHECK((chimps_after("a1-b1", false) == chimps_after("d1-d2", true)));
}

TEST_CASE("reduced motion stills the chimp", "[threads]") {
    Sitting game({"r . r", "(r) . (r)"}, {.reduced_motion = true});
    const ui::Chimp still{.box = chimp_in(game).box};
    game.pointer(ui::Phase::down, game.at("a1"));
    game.pointer(ui::Phase::move, game.at("c1"));
    game.idle(1);
    CHECK((chimp_in(game) == still));
    game.pointer(ui::Phase::up, game.at("c1"));
    game.wait(200);
    CHECK((chimp_in(game) == still));
}

TEST_CASE("the biggest cheer is for a first banana at a par of ten or more", "[threads]") {
    Sitting game(trap_level());
    const int par = GENERATE(9, 10);
    const Words moves = open_level_of_par(game, par);
    CHECK((cheer_after(game, moves) == Antic::somersault) == (par == 10));
    CHECK_THAT(game.facts().says, mentions(par == 10 ? "as hard as that" : "the banana is yours"));

    game.click("restart");
    const Antic second = cheer_after(game, moves);
    CHECK(second != Antic::none);
    CHECK(second != Antic::somersault);
    const std::string said = game.facts().says;
    CHECK_THAT(said, mentions("the banana is yours"));

    open_level_of_par(game, par);
    CHECK(cheer_after(game, moves) == second);
    CHECK(game.facts().says == said);
}

TEST_CASE("boards get several kinds of praise, with the plain ones among them") {
    const auto titles_for = [](ui::Feat feat) {
        std::set<std::string_view> titles;
        for (int number = 0; number < 40; ++number) {
            titles.insert(ui::praise_for(feat, easy_code(number), 5).title.text);
        }
        return titles;
    };
    CHECK(titles_for(ui::Feat::solved).size() == 4);
    CHECK(titles_for(ui::Feat::solved).contains("Solved!"));
    CHECK(titles_for(ui::Feat::par).size() == 5);
    CHECK(titles_for(ui::Feat::par).contains("Perfect!"));
    CHECK(titles_for(ui::Feat::first_hard_banana).size() == 3);
}

} // namespace chimp::test
