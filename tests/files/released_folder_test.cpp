// The real game of version 1.1.0 wrote tests/cases/released-1.1.0/save. It won its last level while
// the save was locked, and was then killed, so that win is only in pending/.

#include "chimp/files/household.hpp"
#include "chimp/files/pack.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

constexpr const char* released_folder = "tests/cases/released-1.1.0/save";

void check_released_progress(const files::Progress& progress) {
    const std::string won_while_locked = "chimp2-afg48w0n70g9r828t3p04x6ca";
    CHECK(progress.result("chimp1-87h0w1h4mp") == files::Result{1, 1, false});
    CHECK(progress.result("chimp1-afp2z3brd5ps4xgj0mpmx") == files::Result{2, 2, false});
    CHECK(progress.result(won_while_locked) == files::Result{7, 7, false});
    CHECK_FALSE(progress.attempt(won_while_locked));
    CHECK(progress.attempt("chimp2-6fhg7409s03g8704sr1r15x7") ==
          files::SavedAttempt{{"b2+b1"}, 1, false});
    CHECK(progress.dealt("daily") == files::Series{{"2026-12-30", "chimp1-afgmx6egc84wgw8dqhx"}});
    CHECK(progress.library() ==
          files::Library{{"/home/player/save/my-packs/deep-winter", "Deep Winter"},
                         {"/home/player/winter.json", "Deep Winter"}});
    CHECK(progress.bookmark().value().name == "Grey area");
    CHECK(progress.settings().has_met_white);
}

} // namespace

TEST_CASE("The save folder of 1.1.0 opens whole, and is whole after it is written") {
    const Scratch folder;
    std::filesystem::copy(released_folder, folder.path(), std::filesystem::copy_options::recursive);
    {
        files::Progress progress(folder.path());
        check_released_progress(progress);
        CHECK(progress.take_notices({}).empty());
        progress.toggle(&files::Settings::muted);
    }
    std::filesystem::remove_all(folder / "pending");
    check_released_progress(files::Progress(folder.path()));
}

TEST_CASE("A released save is the first player, and a second player leaves it untouched") {
    const Scratch folder;
    std::filesystem::copy(released_folder, folder.path(), std::filesystem::copy_options::recursive);
    files::Household household(folder.path(), {}, "Bob");
    CHECK(household.progress().save().results.empty());
    household.progress().record_win("bob's", {});
    const files::Save peeked = household.save_of(household.roster().players.at(0)).value();

    REQUIRE_FALSE(household.play_as(files::first_save));
    check_released_progress(household.progress());
    CHECK(peeked == household.progress().save());
    CHECK(file_bytes(folder / "save.json") ==
          file_bytes(std::filesystem::path(released_folder) / "save.json"));
}

TEST_CASE("Importing a released save brings the wins that are only in its pending changes") {
    const std::filesystem::path file = std::filesystem::path(released_folder) / "save.json";
    const files::Save imported = files::read_player_file(file, {}).player.value().save;
    CHECK(imported.results.contains("chimp2-afg48w0n70g9r828t3p04x6ca"));
}

TEST_CASE("The packs and levels that 1.1.0 wrote open whole") {
    const std::filesystem::path save = released_folder;
    const files::Pack pack = files::read_pack(
        GENERATE_COPY(save / "my-packs" / "deep-winter", save.parent_path() / "winter.json"));
    CHECK(pack.name == "Deep Winter");
    CHECK(pack.chapters.at(0).scene == "falls");
    CHECK(pack.chapters.at(1).name == "Ёлка");
    REQUIRE(pack.entries.size() == 3);
    CHECK(pack.entries[2].reading.level.value().name == "Grey area");
    CHECK(files::read_level(save / "my-levels" / "my-level.json").level.value().par == 1);
}

} // namespace chimp::test
