#include "e2e/harness/player.hpp"
#include "support/catch.hpp"

#include <csignal>

namespace chimp::test {
namespace {

void paint_cell(Player& designer, const std::string& brush, const std::string& cell) {
    designer.click(designer.button(brush));
    designer.click(designer.cell(cell));
}

/// From the pack editor and back to it: a level that rolling a1 to b1 wins.
void add_to_pack(Player& designer, const std::string& name, const std::string& colour) {
    designer.wait_for({{"screen", "pack"}, {"saving", false}});
    designer.click(designer.button("add"));
    designer.wait_for({{"screen", "name"}});
    designer.type(name);
    designer.keys({"Return"});
    designer.wait_for({{"screen", "editor"}, {"level", name}});
    paint_cell(designer, "ball_" + colour, "a1");
    paint_cell(designer, "ring_" + colour, "b1");
    designer.wait_for({{"par", 1}});
    designer.click(designer.button("save"));
    designer.wait_for({{"unsaved", false}, {"saving", false}});
    designer.click(designer.button("back"));
}

void wait_for_text(Player& player, const std::string& earlier, const std::string& later) {
    player.wait_until(earlier + " before " + later, [&](const Shown& shown) {
        const Words texts = shown.at("texts");
        return std::find(std::ranges::find(texts, earlier), texts.end(), later) != texts.end() &&
               shown.at("saving") == false;
    });
}

void export_version(Player& designer, int version) {
    designer.wait_for({{"screen", "pack"}, {"saving", false}});
    designer.click(designer.button("write_file"));
    designer.wait_for_notice("winter.json, at version " + std::to_string(version));
}

} // namespace

TEST_CASE("a pack is made and sent, and outlasts its file, a new version and a move") {
    const Desk desk;
    {
        Player designer(desk);
        designer.click(designer.button("library"));
        designer.click(designer.button("new_pack"));
        designer.wait_for({{"screen", "new_pack"}});
        designer.type("Winter");
        designer.keys({"Return"});
        add_to_pack(designer, "One", "red");
        add_to_pack(designer, "Two", "yellow");
        add_to_pack(designer, "Three", "blue");
        for (const char* passed : {"Two", "One"}) {
            designer.wait_for({{"screen", "pack"}, {"saving", false}});
            designer.click(designer.button("earlier"));
            wait_for_text(designer, "Three", passed);
        }
        export_version(designer, 1);
    }
    const auto sent = desk.save_folder() / "my-packs/winter.json";
    const std::string other_save = desk.path("friend").string();
    {
        Player first(desk, {"--save-dir", other_save, sent.string()});
        first.wait_for({{"screen", "levels"}});
        std::filesystem::remove(sent);
        first.click(first.button("level_1"));
        first.wait_for({{"level", "Three"}});
        first.drag("a1-b1");
        first.wait_for({{"won", true}, {"saving", false}});
    }
    {
        Player designer(desk, {"--edit", (desk.save_folder() / "my-packs/winter").string()});
        add_to_pack(designer, "Four", "green");
        export_version(designer, 2);
    }
    {
        Player second(desk, {"--save-dir", other_save, sent.string()});
        second.wait_for_notice("is now at version 2. New levels: 1.");
    }
    std::filesystem::remove(sent);
    std::filesystem::rename(other_save, desk.path("moved"));
    Player again(desk, {"--save-dir", desk.path("moved").string()});
    again.click(again.button("library"));
    wait_for_text(again, "1 / 4", "Winter");
    CHECK_FALSE(again.shown().at("buttons").contains("pack_2"));
    again.click(again.button("pack_1"));
    wait_for_text(again, "One", "Two");
}

TEST_CASE("a level and a pack are drawn as PNG files, with no display") {
    const Scratch scratch;
    const auto draw = [&](const std::string& name, const std::string& level) {
        return run_to_end({"env", "-u", "DISPLAY", program("cheery-chimp"), "--picture",
                           (scratch / name).string(), level})
            .status;
    };
    CHECK(draw("one.png", "levels/01-hello-ball.json") == 0);
    CHECK(draw("all.png", "levels") == 0);
    CHECK(file_bytes(scratch / "one.png").starts_with("\x89PNG"));
    CHECK(file_bytes(scratch / "all.png").size() > 5 * file_bytes(scratch / "one.png").size());
    CHECK(draw("none.png", "no-such-level.json") == 1);
    CHECK(draw("level.json", "levels") == 2);
    CHECK_FALSE(std::filesystem::exists(scratch / "none.png"));
}

TEST_CASE("a level is drawn, solved, saved, checked, played, and reloaded after an outside edit") {
    const Desk desk;
    const std::string file = desk.path("first.json").string();
    {
        Player designer(desk, {"--edit", file});
        paint_cell(designer, "ball_yellow", "a1");
        paint_cell(designer, "ball_blue", "c1");
        paint_cell(designer, "ring_green", "c3");
        designer.wait_for({{"par", 2}, {"unsaved", true}});
        designer.click(designer.button("save"));
        designer.wait_for({{"unsaved", false}});
    }
    const Finished check = run_to_end({program("chimp"), "check", "--json", file});
    const Shown verdict = Shown::parse(check.output);
    CHECK(check.status == 0);
    CHECK(verdict.at("ok") == true);
    CHECK(verdict.at("par") == 2);

    Player player(desk, {file});
    player.drag("a1+c1");
    player.drag("c1-c3");
    player.wait_for({{"won", true}});

    desk.level({"r . . (r)"}, "first.json");
    player.wait_for({{"won", false}, {"par", 1}});
    CHECK(colour_at(player.shown(), "a1") == "red");
}

TEST_CASE("an unsaved draft survives a kill") {
    const Desk desk;
    Player designer(desk, {"--edit"});
    paint_cell(designer, "ball_purple", "b1");
    const Deadline deadline = patience();
    while (file_bytes(desk.save_folder() / "drafts" / "draft-1.json").empty()) {
        REQUIRE(Deadline::clock::now() < deadline);
        designer.move_to(designer.cell("a1"));
    }
    designer.end(SIGKILL);

    Player again(desk, {"--edit"});
    CHECK(again.shown().at("rows").at(0) == ". p . . .");
}

} // namespace chimp::test
