#include "button_fit.hpp"
#include "visit.hpp"

#include "support/catch.hpp"
#include "support/sweep.hpp"

#include "chimp/files/progress.hpp"

#include <set>

namespace chimp::test {
namespace {

using ui::PadButton;
using Clicks = std::vector<std::string>;

/// Each route lists the buttons that lead from the title screen to one menu.
const std::vector<Clicks>& menu_routes() {
    static const std::vector<Clicks> routes{{},
                                            {"levels"},
                                            {"progress"},
                                            {"players"},
                                            {"players", "manage_1"},
                                            {"library", "my_levels"},
                                            {"daily"},
                                            {"endless"},
                                            {"how_to_play"},
                                            {"settings"},
                                            {"settings", "keys"},
                                            {"settings", "language"},
                                            {"library"},
                                            {"library", "open"},
                                            {"ball_sort", "solve_mine"},
                                            {"ball_sort", "solve_mine", "paste"},
                                            {"ball_sort", "solve_mine", "paste", "yes", "answer"}};
    return routes;
}

void go_to_menu(Visit& visit, ui::Size size, const Clicks& route) {
    visit.start();
    visit.send(ui::Resized{size, false});
    for (const std::string& name : route) {
        if (name == "answer") {
            visit.wait_for_work();
        }
        visit.click(name, true);
        if (name == "paste") {
            visit.send(ui::Pasted{"ABCA,BBCA,CCAB,-,-"});
        }
    }
    visit.wait(5);
}

/// Gives a visit with no levels the game's own, which have chapters and so are shown as a map.
void copy_real_levels_if_none(const Visit& visit) {
    if (!std::filesystem::exists(visit.folder / "levels")) {
        std::filesystem::copy("levels", visit.folder / "levels");
    }
}

/// Checks the screen at the end of each route, with the smallest text and with the largest.
void check_routes_fit(Visit& visit, ui::Size size, const std::vector<Clicks>& routes) {
    for (const int text_size : swept<int>({150, 100})) {
        visit.quit();
        files::Progress(visit.folder / "save").set(&files::Settings::text_size, text_size);
        for (const Clicks& route : routes) {
            CAPTURE(text_size, route);
            go_to_menu(visit, size, route);
            check_buttons_fit(visit.view(), 28);
        }
    }
}

TEST_CASE("every menu's buttons fit the window, apart and big enough") {
    const auto size = GENERATE(from_range(swept<ui::Size>({{360, 640},
                                                           {640, 480},
                                                           {640, 600},
                                                           {1280, 800},
                                                           {3840, 2160},
                                                           {1000, 1000},
                                                           {700, 1100},
                                                           {2400, 480}})));
    Visit visit(GENERATE(30, 0));
    copy_real_levels_if_none(visit);
    check_routes_fit(visit, size, menu_routes());
}

TEST_CASE("the buttons of the games and the editors fit a narrow window") {
    Visit visit;
    check_routes_fit(visit, {360, 640},
                     {{"continue"},
                      {"ball_sort"},
                      {"ball_sort", "ladder"},
                      {"editor"},
                      {"editor", "tab_shape", "sides"},
                      {"editor", "tab_file", "details"},
                      {"library", "new_pack", "done"}});
}

TEST_CASE("a wandering d-pad reaches every button of every menu, and B leaves it") {
    const auto size = GENERATE(from_range(swept<ui::Size>({{1280, 800}, {700, 1100}, {360, 640}})));
    Visit visit(GENERATE(7, 0));
    copy_real_levels_if_none(visit);
    for (const Clicks& route : menu_routes()) {
        go_to_menu(visit, size, route);
        const std::string menu = visit.screen();
        std::set<std::string> unreached;
        for (const ui::Button& button : visit.view().all<ui::Button>()) {
            if (button.enabled) {
                unreached.insert(button.name);
            }
        }
        constexpr std::array ways{PadButton::left, PadButton::right, PadButton::up,
                                  PadButton::down};
        deal::Random random(1);
        for (int press = 0; press < 5000 && !unreached.empty(); ++press) {
            // Left leads back to the top of a single column, so chance would never get down it.
            visit.send(ui::PadPress{press < 16 ? PadButton::down : random.pick(ways)});
            unreached.erase(visit.view().focus);
        }
        CAPTURE(size.width, menu, unreached);
        CHECK(unreached.empty());
        visit.send(ui::PadPress{PadButton::b});
        CHECK((visit.screen() != menu) == !route.empty());
    }
}

} // namespace
} // namespace chimp::test
