#include "monkey.hpp"
#include "referee.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"
#include "ui/board/sitting.hpp"
#include "ui/menus/visit.hpp"

#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"

#include <cstdlib>
#include <set>

namespace chimp::test {
namespace {

constexpr std::size_t events_a_life = 1000;
constexpr std::size_t lives_a_save = 8;

std::size_t monkey_events() {
    const char* const wanted = std::getenv("CHIMP_MONKEY_EVENTS");
    return wanted != nullptr ? std::stoul(wanted) : lives_a_save * events_a_life;
}

/// The code of a small board that is painted from all the colours.
std::string colourful_code(std::size_t life) {
    auto seed = static_cast<std::uint32_t>(3 * life);
    while (!has_neutrals(random_puzzle(seed)) || !files::flaws(random_puzzle(seed)).empty()) {
        ++seed;
    }
    return files::share_code(random_puzzle(seed));
}

/// Each life begins somewhere else, so that even a short run sees the main screens.
void begin_life(Visit& visit, std::size_t life) {
    const auto levels = files::list_levels(visit.folder / "levels").paths;
    const std::string level =
        files::to_text(levels.at((life / lives_a_save * 7 + 3) % levels.size()));
    const std::size_t turn = life % lives_a_save;
    visit.start(turn == 0 ? level : turn == 3 ? colourful_code(life) : "");
    const std::array<std::vector<std::string>, lives_a_save> ways{{{},
                                                                   {"ball_sort", "ladder"},
                                                                   {"editor"},
                                                                   {},
                                                                   {"endless"},
                                                                   {"continue"},
                                                                   {"levels"},
                                                                   {"ball_sort", "solve_mine"}}};
    for (const std::string& button : ways[turn]) {
        visit.click(button);
    }
    if (visit.view().own_board) {
        visit.send(ui::Pasted{"ABCA,BBCA,CCAB,-,-"});
        visit.click("yes");
        visit.wait_for_work();
        visit.click("answer");
    }
}

/// A crowded draft takes seconds to give up on, so that work is left to be cancelled.
bool is_worth_waiting_for(const ui::View& view) {
    return !view.editor && (!view.board || primary_count(view.board->balls) < 8);
}

/// What a monkey has got round to.
struct Tour {
    std::set<std::string> screens;
    std::set<ui::Scene> maps;
    std::size_t wins = 0;
    std::size_t dead_ends = 0;
    std::size_t left_at_work = 0;

    void note(const ui::View& before, const ui::View& now) {
        screens.insert(now.screen);
        if (now.scene && !now.all<ui::Stone>().empty()) {
            maps.insert(*now.scene);
        }
        if (before.play && now.play) {
            wins += now.play->won && !before.play->won ? 1 : 0;
            dead_ends += now.play->dead_end && !before.play->dead_end ? 1 : 0;
        }
        left_at_work += before.working && now.screen != before.screen ? 1 : 0;
    }
};

} // namespace

TEST_CASE("a monkey never sees a wrong board, Fewest or dead end", "[monkey][threads]") {
    Referee referee;
    Tour tour;
    std::optional<Visit> visit;
    for (std::size_t life = 0; life * events_a_life < monkey_events(); ++life) {
        // A save lasts some lives, and then its scrambled settings make way for new ones.
        if (life % lives_a_save == 0) {
            visit.emplace(0);
            std::filesystem::copy("levels", visit->folder / "levels");
            std::filesystem::copy("tests/cases/designer/lake-open.json", visit->folder.path());
        }
        const std::string levels = files::to_text(visit->folder / "levels");
        Monkey monkey(life,
                      {levels, files::to_text(visit->folder / "lake-open.json"), easy_code(3),
                       colourful_code(life + 1), "ABCA,BBCA,CCAB,-,-", "chimp1-zz", "\x1b[2J"});
        begin_life(*visit, life);
        ui::View view = visit->view();
        for (std::size_t event = 0; event < sweep_size(events_a_life); ++event) {
            // In the folder browser a monkey would climb out of its folder, and save anywhere.
            visit->send(view.screen == "browse" ? ui::KeyPress{"Escape"} : monkey.next(view),
                        monkey.pause());
            if (monkey.one_in(view.play ? 4 : 40) && is_worth_waiting_for(view)) {
                visit->wait_for_work();
            }
            visit->game().take_effects();
            const ui::View before = std::exchange(view, visit->view());
            tour.note(before, view);
            if (const std::string fault = referee.fault(view, visit->game().settings());
                !fault.empty()) {
                FAIL("life " << life << ", event " << event << ": " << fault);
            }
        }
    }
    WARN(sweep_size(monkey_events())
         << " events, " << tour.screens.size() << " screens, " << referee.positions_solved()
         << " positions solved afresh, " << tour.wins << " wins, " << tour.dead_ends
         << " dead ends, " << tour.left_at_work << " screens left at work");
    CHECK(tour.screens.contains("play"));
    CHECK(tour.screens.contains("sort"));
    CHECK(tour.screens.contains("sort_painter"));
    CHECK(tour.screens.contains("sort_answer"));
    CHECK(referee.positions_solved() > sweep_size(20U));
    if (sweep_stride() == 1) {
        CHECK(tour.maps.size() > 1);
        CHECK(tour.wins > 0);
        CHECK(tour.dead_ends > 0);
    }
}

TEST_CASE("the referee excuses no question mark on a roomy board that is plainly lost",
          "[threads]") {
    const auto [name, moves] =
        GENERATE(std::pair{"no-blue.json", Words{}},
                 std::pair{"home-on-ice.json", Words{"a2-a1", "l4-l3", "a6-a7"}});
    const Puzzle level = files::read_level(std::filesystem::path("tests/cases/designer") / name)
                             .level.value()
                             .puzzle;
    Sitting game(picture(level));
    for (const std::string& move : moves) {
        game.drag(move);
    }
    ui::View view = game.view();
    CHECK(view.play.value().moves == moves);
    CHECK(view.play.value().dead_end);
    CHECK(Referee().fault(view, {}).empty());

    view.play->dead_end = false;
    CHECK_FALSE(Referee().fault(view, {}).empty());
}

} // namespace chimp::test
