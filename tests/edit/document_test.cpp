#include "chimp/edit/document.hpp"
#include "chimp/files/disk.hpp"
#include "chimp/files/pack.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/wait.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

struct Studio {
    Scratch home;
    edit::Folders folders{home / "levels", home / "drafts"};
    std::filesystem::path file = home / "a b.json";

    Studio() { put_file(file, R"j({"board": ["r (r)"], "mine": {"a": [1]}})j"); }
};

/// The error, if any.
std::optional<std::string> save(edit::Document& document, const std::filesystem::path& to,
                                std::optional<int> par) {
    document.begin_save(to, par);
    std::optional<edit::SaveOutcome> outcome;
    wait_until([&] { return (outcome = document.finish_save()).has_value(); });
    return outcome->error;
}

void let_it_keep(edit::Document& document) {
    wait_until([&] {
        REQUIRE_FALSE(document.keep());
        return !document.is_keeping();
    });
}

} // namespace

TEST_CASE("saving keeps unknown keys and writes the proved par", "[threads]") {
    const Studio studio;
    edit::Document document(studio.folders, studio.file);
    document.draft().change(puzzle({"r . (r)"}));
    CHECK(document.unsaved());
    CHECK_FALSE(document.risks().any());
    REQUIRE_FALSE(save(document, document.target(), 1));
    CHECK_FALSE(document.unsaved());
    CHECK_FALSE(document.risks().any());

    const files::Level saved = files::read_level(studio.file).level.value();
    CHECK(saved.par == 1);
    CHECK(saved.extras.at(0).key == "mine");
}

TEST_CASE("saving over an outside change, comments or another level is a risk", "[threads]") {
    const Studio studio;
    const edit::Document document(studio.folders, studio.file);
    put_file(studio.file, "// mine\n" + file_bytes(studio.file));
    CHECK(document.risks().outside_change);
    CHECK(document.risks().comments);

    edit::Document fresh(studio.folders, {});
    fresh.draft().change(files::Level{.puzzle = puzzle({"r (r)"}), .name = "../../Up"});
    CHECK(fresh.target() == studio.folders.levels / "up.json");
    put_file(fresh.target(), "{}");
    CHECK(fresh.risks().other_level);
    CHECK(fresh.spare_target() == studio.folders.levels / "up-2.json");
}

TEST_CASE("an unsaved draft is on the disk without any leave-taking", "[threads]") {
    const Studio studio;
    edit::Document crashing(studio.folders, studio.file);
    crashing.draft().change(puzzle({"# ."}));
    let_it_keep(crashing);
    const edit::Folders after_crash{studio.folders.levels, studio.home / "after"};
    const std::filesystem::path kept = files::list_levels(studio.folders.drafts).paths.at(0);
    put_file(after_crash.drafts / kept.filename(), file_bytes(kept));
    put_file(studio.file, R"j({"board": ["b (b)"]})j");

    edit::Document next(after_crash, edit::left_drafts(after_crash.drafts).at(0).origin.path);
    CHECK(next.recovered());
    CHECK(next.draft().puzzle() == puzzle({"# ."}));
    CHECK(next.risks().outside_change);
    REQUIRE_FALSE(save(next, next.spare_target(), {}));
    let_it_keep(next);
    CHECK(files::list_levels(after_crash.drafts).paths.empty());
}

TEST_CASE("each file keeps a draft of its own, until it is discarded", "[threads]") {
    const Studio studio;
    edit::Document(studio.folders, {}).draft().change(puzzle({"y"}));
    edit::Document(studio.folders, studio.file).draft().change(puzzle({"b"}));
    CHECK(edit::Document(studio.folders, {}).draft().puzzle() == puzzle({"y"}));
    edit::Document(studio.folders, studio.file).discard();
    CHECK(edit::Document(studio.folders, studio.file).draft().puzzle() == puzzle({"r (r)"}));
}

TEST_CASE("two editors at once each keep their draft, and both come back", "[threads]") {
    const Studio studio;
    const std::filesystem::path file = GENERATE(false, true) ? studio.file : "";
    {
        edit::Document one(studio.folders, file);
        one.draft().change(puzzle({"y"}));
        let_it_keep(one);
        edit::Document other(studio.folders, file);
        CHECK_FALSE(other.recovered());
        other.draft().change(puzzle({"b"}));
    }
    const edit::Document first(studio.folders, file);
    CHECK(first.others_left() == 1);
    const edit::Document second(studio.folders, file);
    CHECK(std::ranges::is_permutation(std::array{first.draft().puzzle(), second.draft().puzzle()},
                                      std::array{puzzle({"y"}), puzzle({"b"})}));
}

TEST_CASE("a draft of format 1 opens", "[threads]") {
    const Studio studio;
    put_file(studio.folders.drafts / "new.json",
             "//draft-1 0 \"\"\n{\"name\": \"Old\", \"board\": [\"r .\"]}\n");
    CHECK(edit::Document(studio.folders, {}).draft().level().name == "Old");
}

TEST_CASE("the draft that 1.1.0 left opens whole", "[threads]") {
    const Scratch drafts;
    put_file(drafts / "draft-1.json",
             file_bytes("tests/cases/released-1.1.0/save/drafts/draft-1.json"));
    const edit::KeptDraft kept = edit::left_drafts(drafts.path()).at(0);
    CHECK(kept.level.puzzle.start.size() == 2);
    CHECK(
        kept.origin.fingerprint ==
        files::fingerprint(file_bytes("tests/cases/released-1.1.0/save/my-levels/my-level.json")));
}

TEST_CASE("a save does not make again a folder that was renamed", "[threads]") {
    const Studio studio;
    const Scratch packs;
    put_file(packs / "winter/a.json", R"j({"board": ["r (r)"]})j");
    edit::Document document(studio.folders, packs / "winter/a.json");
    std::filesystem::rename(packs / "winter", packs / "spring");
    CHECK_THAT(save(document, document.target(), 1).value(), mentions("moved or renamed"));
    CHECK_FALSE(std::filesystem::exists(packs / "winter"));
    CHECK_FALSE(save(document, packs / "spring/a.json", 1));
}

TEST_CASE("a broken file is reported, and a failed save leaves the draft unsaved", "[threads]") {
    const Studio studio;
    put_file(studio.file, R"j({"board": ["r [g] (r)"]})j");
    edit::Document document(studio.folders, studio.file);
    CHECK_THAT(document.problems().at(0).message, mentions("r, y, b, w or k"));
    document.draft().change(puzzle({"r (r)"}));
    CHECK(document.risks().other_level);
    CHECK(save(document, studio.file / "inside-a-file.json", 1));
    CHECK(document.unsaved());
}

} // namespace chimp::test
