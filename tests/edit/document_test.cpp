#include "chimp/edit/document.hpp"
#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/wait.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

struct LevelOnDisk {
    Scratch home;
    edit::DocumentFolders folders{home / "levels", home / "drafts"};
    std::filesystem::path file = home / "a b.json";

    LevelOnDisk() { put_file(file, R"j({"board": ["r (r)"], "mine": {"a": [1]}})j"); }
};

/// Saves the document, waits for the save to end, and returns its error, if any.
std::optional<std::string> save(edit::Document& document, const std::filesystem::path& to,
                                std::optional<int> par) {
    document.begin_save(to, par);
    std::optional<edit::SaveOutcome> outcome;
    wait_until([&] { return (outcome = document.finish_save()).has_value(); });
    return outcome->error;
}

void wait_for_autosave(edit::Document& document) {
    wait_until([&] {
        REQUIRE_FALSE(document.autosave());
        return !document.is_autosaving();
    });
}

} // namespace

TEST_CASE("saving keeps unknown keys and writes the proved par", "[threads]") {
    const LevelOnDisk disk;
    edit::Document document(disk.folders, disk.file);
    document.draft().change(puzzle({"r . (r)"}));
    CHECK(document.unsaved());
    CHECK_FALSE(document.risks().any());
    REQUIRE_FALSE(save(document, document.save_path(), 1));
    CHECK_FALSE(document.unsaved());
    CHECK_FALSE(document.risks().any());

    const files::Level saved = files::read_level(disk.file).level.value();
    CHECK(saved.par == 1);
    CHECK(saved.extras.at(0).key == "mine");
}

TEST_CASE("saving over an outside change, comments or another level is a risk", "[threads]") {
    const LevelOnDisk disk;
    const edit::Document document(disk.folders, disk.file);
    put_file(disk.file, "// mine\n" + file_bytes(disk.file));
    CHECK(document.risks().outside_change);
    CHECK(document.risks().comments);

    edit::Document fresh(disk.folders, {});
    fresh.draft().change(files::Level{.puzzle = puzzle({"r (r)"}), .name = "../../Up"});
    CHECK(fresh.save_path() == disk.folders.levels / "up.json");
    put_file(fresh.save_path(), "{}");
    CHECK(fresh.risks().other_level);
    CHECK(files::unused_path(fresh.save_path()) == disk.folders.levels / "up-2.json");
}

TEST_CASE("an unsaved draft is on the disk without the editor being closed", "[threads]") {
    const LevelOnDisk disk;
    edit::Document crashing(disk.folders, disk.file);
    crashing.draft().change(puzzle({"# ."}));
    wait_for_autosave(crashing);
    const edit::DocumentFolders after_crash{disk.folders.levels, disk.home / "after"};
    const std::filesystem::path kept = files::list_levels(disk.folders.drafts).paths.at(0);
    put_file(after_crash.drafts / kept.filename(), file_bytes(kept));
    put_file(disk.file, R"j({"board": ["b (b)"]})j");

    edit::Document next(after_crash,
                        edit::recoverable_drafts(after_crash.drafts).at(0).origin.path);
    CHECK(next.recovered());
    CHECK(next.draft().puzzle() == puzzle({"# ."}));
    CHECK(next.risks().outside_change);
    REQUIRE_FALSE(save(next, files::unused_path(next.save_path()), {}));
    wait_for_autosave(next);
    CHECK(files::list_levels(after_crash.drafts).paths.empty());
}

TEST_CASE("each file keeps a draft of its own, until it is discarded", "[threads]") {
    const LevelOnDisk disk;
    edit::Document(disk.folders, {}).draft().change(puzzle({"y"}));
    edit::Document(disk.folders, disk.file).draft().change(puzzle({"b"}));
    CHECK(edit::Document(disk.folders, {}).draft().puzzle() == puzzle({"y"}));
    edit::Document(disk.folders, disk.file).discard_changes();
    CHECK(edit::Document(disk.folders, disk.file).draft().puzzle() == puzzle({"r (r)"}));
}

TEST_CASE("two editors at once each keep their draft, and both come back", "[threads]") {
    const LevelOnDisk disk;
    const std::filesystem::path file = GENERATE(false, true) ? disk.file : "";
    {
        edit::Document one(disk.folders, file);
        one.draft().change(puzzle({"y"}));
        wait_for_autosave(one);
        edit::Document other(disk.folders, file);
        CHECK_FALSE(other.recovered());
        other.draft().change(puzzle({"b"}));
    }
    const edit::Document first(disk.folders, file);
    CHECK(first.other_draft_count() == 1);
    const edit::Document second(disk.folders, file);
    CHECK(std::ranges::is_permutation(std::array{first.draft().puzzle(), second.draft().puzzle()},
                                      std::array{puzzle({"y"}), puzzle({"b"})}));
}

TEST_CASE("a draft of format 1 opens", "[threads]") {
    const LevelOnDisk disk;
    put_file(disk.folders.drafts / "new.json",
             "//draft-1 0 \"\"\n{\"name\": \"Old\", \"board\": [\"r .\"]}\n");
    CHECK(edit::Document(disk.folders, {}).draft().level().name == "Old");
}

TEST_CASE("the draft that 1.1.0 left opens whole", "[threads]") {
    const Scratch drafts;
    put_file(drafts / "draft-1.json",
             file_bytes("tests/cases/released-1.1.0/save/drafts/draft-1.json"));
    const edit::AutosavedDraft kept = edit::recoverable_drafts(drafts.path()).at(0);
    CHECK(kept.level.puzzle.start.size() == 2);
    CHECK(
        kept.origin.fingerprint ==
        files::fingerprint(file_bytes("tests/cases/released-1.1.0/save/my-levels/my-level.json")));
}

TEST_CASE("a save does not recreate a folder that was renamed", "[threads]") {
    const LevelOnDisk disk;
    const Scratch packs;
    put_file(packs / "winter/a.json", R"j({"board": ["r (r)"]})j");
    edit::Document document(disk.folders, packs / "winter/a.json");
    std::filesystem::rename(packs / "winter", packs / "spring");
    CHECK_THAT(save(document, document.save_path(), 1).value(), mentions("moved or renamed"));
    CHECK_FALSE(std::filesystem::exists(packs / "winter"));
    CHECK_FALSE(save(document, packs / "spring/a.json", 1));
}

TEST_CASE("a broken file is reported, and a failed save leaves the draft unsaved", "[threads]") {
    const LevelOnDisk disk;
    put_file(disk.file, R"j({"board": ["r [g] (r)"]})j");
    edit::Document document(disk.folders, disk.file);
    CHECK_THAT(document.problems().at(0).message, mentions("r, y, b, w or k"));
    document.draft().change(puzzle({"r (r)"}));
    CHECK(document.risks().other_level);
    CHECK(save(document, disk.file / "inside-a-file.json", 1));
    CHECK(document.unsaved());
}

} // namespace chimp::test
