#include "button_fit.hpp"
#include "packs.hpp"

#include "menus/map_layout.hpp"
#include "support/boards.hpp"
#include "support/sweep.hpp"

#include "chimp/files/pack.hpp"
#include "chimp/files/progress.hpp"
#include "chimp/files/share.hpp"

#include <numeric>

namespace chimp::test {
namespace {

/// Two phones, upright and sideways, with and without the room that a browser's bars take.
constexpr std::array<ui::Size, 6> phone_sizes{
    {{390, 844}, {844, 390}, {390, 664}, {844, 340}, {360, 640}, {667, 331}}};

/// Plays the game in a phone's browser, and checks the buttons at every size after each step.
struct PhoneVisit : Visit {
    PhoneVisit() : Visit(0) {
        platform = {.web_address = "https://example.org/", .downloads = folder / "Downloads"};
        std::filesystem::copy("levels", folder / "levels");
        const int text_size = GENERATE(from_range(swept<int>({150, 100})));
        files::Progress(folder / "save").set(&files::Settings::text_size, text_size);
    }

    void check() {
        for (const ui::Size size : phone_sizes) {
            send(ui::Resized{size, false}, 0);
            check_buttons_fit(view(), 44);
        }
    }

    void begin(const std::string& open = "") {
        start(open);
        check();
    }

    void press(const Words& buttons) {
        for (const std::string& name : buttons) {
            click(name, true);
            wait_for_work();
            wait(12);
            check();
        }
    }

    void paste(const std::string& text) {
        send(ui::Pasted{text});
        wait_for_work();
        check();
    }

    /// Wins the campaign's level with this number, after marking all before it as won.
    void win_level(const std::string& number) {
        quit();
        const files::Pack campaign = files::read_pack("levels");
        const std::vector<files::LevelPlace> places = files::level_places(campaign);
        const auto level = [&](std::size_t index) {
            return campaign.entries.at(index).reading.level.value();
        };
        std::size_t index = 0;
        {
            files::Progress progress(folder / "save");
            for (; places.at(index).number != number; ++index) {
                progress.record_win(files::share_code(level(index).puzzle), {10, 10, false});
            }
        }
        const files::Level last = level(index);
        mark_bookmark(
            {.mode = "campaign", .board = files::share_code(last.puzzle), .name = last.name});
        begin();
        press({"continue"});
        for (const Move move : last.pins.answer) {
            drag(move);
        }
        wait(12);
        check();
    }

    void drag(Move move) {
        const ui::Grid grid = view().board.value().grid;
        pointer(ui::Phase::down, grid.centre(move.from));
        pointer(ui::Phase::move, grid.centre(move.to));
        for (int frame = 0; frame < 8; ++frame) {
            wait(0.1);
        }
        pointer(ui::Phase::up, grid.centre(move.to));
        wait(1);
    }
};

TEST_CASE("the menus' buttons suit a finger on a phone") {
    PhoneVisit visit;
    visit.begin();
    visit.press({"how_to_play", "next_page", "back", "progress", "next_page", "back"});
    visit.press({"settings", "language", "back", "keys", "key_undo", "cancel", "next_page"});
    visit.begin();
    // August 2026 spans six weeks.
    visit.press({"daily", "previous_month", "previous_month", "previous_month", "previous_month"});
    visit.press({"back", "endless", "easy", "back", "back", "library", "my_levels"});
    visit.begin("chimp1-zz");
    CHECK(visit.screen() == "problems");
}

TEST_CASE("the players' buttons suit a finger on a phone") {
    PhoneVisit visit;
    visit.begin();
    for (const char* name : {"Ada", "Bo", "Cy", "Di"}) {
        visit.press({"players", "new_player"});
        visit.send(ui::Typed{name});
        visit.click("done");
    }
    visit.press({"players", "previous_page", "manage_2", "remove", "confirm", "removed"});
}

TEST_CASE("the campaign's buttons suit a finger on a phone") {
    PhoneVisit visit;
    visit.win_level("90");
    visit.press({"next", "next"});
    CHECK(visit.screen() == "ending");
    visit.press({"levels"});
    visit.press(Words(ui::scene_names.size(), "next_page"));
    visit.win_level("94");
    visit.press({"next", "next"});
    CHECK(visit.screen() == "finale");
}

TEST_CASE("the fullest page of the map suits a finger on a phone, in every scene") {
    const files::Settings settings;
    for (const ui::Size size : phone_sizes) {
        for (std::size_t scene = 0; scene < ui::scene_names.size(); ++scene) {
            CAPTURE(size.width, size.height, ui::scene_names.at(scene));
            const ui::MapLayout layout = map_layout(
                ui::Environment{.settings = settings, .size = size}, ui::nth_scene(scene), 12, 4);
            CHECK(layout.button_size >= 44);
            CHECK(layout.side.button_size >= 44);
        }
    }
}

TEST_CASE("a won level's four header buttons suit a finger on a phone") {
    PhoneVisit visit;
    put_easy_level(visit.folder / "easy.json", 1);
    visit.begin(files::to_text(visit.folder / "easy.json"));
    visit.win();
    visit.check();
    for (const char* name : {"edit", "copy_link", "copy_moves", "watch_mine"}) {
        CHECK(visit.button(name));
    }
    visit.press({"watch_mine"});
}

TEST_CASE("Ball Sort's buttons suit a finger on a phone") {
    PhoneVisit visit;
    visit.begin();
    visit.press({"ball_sort", "ladder", "back", "solve_mine"});
    visit.paste(
        "AAB,BBA,CCC,DDD,EEE,FFF,GGG,HHH,III,JJJ,KKK,LLL,MMM,NNN,OOO,PPP,QQQ,RRR,SSS,TTT,-,-");
    CHECK(visit.button("label_20"));
    visit.paste("ABCA,BBCA,CCAB,-,-");
    visit.press({"label_1", "pink", "yes", "answer"});
}

TEST_CASE("the editor's buttons suit a finger on a phone") {
    PhoneVisit visit;
    visit.begin();
    visit.press({"editor", "with_white", "tab_shape", "sides", "tab_analysis"});
    visit.paste(files::share_code(
        puzzle({"r . y # b .", ". . . . ~ .", ". . . . ~(b) .", ". . . . . .", ". b . . . ."})));
    visit.press({"ideas", "technique_backstop", "idea_backstop:dusty purple", "tab_wins",
                 "tab_tools", "tab_file", "details", "done", "new"});
}

TEST_CASE("the buttons of packs suit a finger on a phone") {
    PhoneVisit visit;
    std::vector<int> levels(20);
    std::iota(levels.begin(), levels.end(), 1);
    const std::string keys = R"("id": "g", "author": "Ada",)";
    visit.begin(put_pack(visit, "gift.json", keys, levels));
    visit.begin(put_pack(visit, "gift.json", keys, {21}));
    visit.press({"cancel"});
    visit.begin();
    visit.press({"library", "pack_1", "edit_pack"});
    CHECK(visit.button("write_page"));
    visit.press({"chapter", "done", "details"});
}

TEST_CASE("a form on a phone leaves the lower half of the window to the keyboard") {
    Visit visit;
    visit.start();
    visit.send(ui::Resized{phone_sizes.front(), false});
    for (const char* name : {"editor", "tab_file", "details"}) {
        visit.click(name, true);
    }
    for (const ui::Button& button : visit.view().all<ui::Button>()) {
        CHECK(button.box.bottom() < phone_sizes.front().height / 2);
    }
}

} // namespace
} // namespace chimp::test
