#include "chimp/deal/random.hpp"
#include "chimp/edit/deletions.hpp"
#include "pack_on_disk.hpp"

namespace chimp::test {

TEST_CASE("levels are added, copied, renamed and moved, through chapters too") {
    const PackOnDisk disk;
    const std::filesystem::path added = disk.folder / "pack-level.json";
    disk.make(edit::add_level(disk.folder / "a.json", "Pack", ""));
    disk.make(edit::duplicate_level({}, disk.folder / "a.json"));
    disk.make(edit::rename_level(disk.folder / "b.json", "A"));
    CHECK(disk.outline() == Words{":a", ":a copy", ":Pack", ":A", ":c"});
    CHECK_THAT(file_bytes(disk.folder / ".deleted/b.json"), mentions("// Mine."));
    CHECK_FALSE(edit::last_deletion(disk.folder));

    disk.make(edit::name_chapter(disk.folder / "b.json", "Two"));
    disk.make(edit::move_level(added, true));
    disk.make(edit::move_level(added, true));
    disk.make(edit::move_level(disk.folder / "a.json", false));
    CHECK(disk.outline() == Words{":a", ":a copy", "Two:A", "Two:Pack", "Two:c"});
    disk.make(edit::set_scene(added, "falls"));
    CHECK(disk.pack().chapters.at(1).scene == "falls");
    disk.make(edit::name_chapter(disk.folder / "b.json", ""));
    CHECK(disk.pack().chapters.size() == 1);
}

TEST_CASE("a deleted level comes back in its place, even if its file's name was taken meanwhile") {
    const PackOnDisk disk;
    disk.make(edit::delete_level(disk.folder / "b.json"));
    disk.make(edit::add_level(disk.folder / "c.json", "B", ""));
    disk.make(edit::restore_level());
    CHECK(disk.outline() == Words{":a", ":b-2", ":c", ":B"});
    CHECK(disk.try_to(edit::restore_level()) == "no deleted level is left");
}

TEST_CASE("a change starts from what the disk holds, and a typed pack.json is kept") {
    const PackOnDisk disk;
    const edit::PackChange deleting_a = edit::delete_level(disk.folder / "a.json");
    put_file(disk.folder / "pack.json",
             R"({"title": "Winter", "chapters": [{"levels": ["c.json"]}]} // Why.)");
    disk.make(deleting_a);
    disk.make(edit::set_details(std::nullopt, "Owl"));
    CHECK(disk.outline() == Words{":c", ":b"});
    CHECK(disk.pack().name == "Winter");
    CHECK_THAT(file_bytes(disk.folder / ".deleted/pack.json"), mentions("// Why."));
    CHECK(disk.try_to(deleting_a) == "that level is no longer in the pack");
}

TEST_CASE("the editor gives a pack an id once, and keeps a copy of an id that it replaces") {
    const PackOnDisk disk;
    put_file(disk.folder / "pack.json", R"({"id": ["mine"], "version": "1.0.2"})");
    CHECK(disk.pack().errors.empty());
    disk.make(edit::add_level({}, "D", ""));
    const std::string id = disk.pack().id;
    CHECK(id.size() == 16);
    disk.make(edit::set_details("Winter", std::nullopt));
    CHECK(disk.pack().id == id);
    CHECK_THAT(file_bytes(disk.folder / "pack.json"), mentions(R"("version": "1.0.2")"));
    CHECK_THAT(file_bytes(disk.folder / ".deleted/pack.json"), mentions("mine"));
}

TEST_CASE("a pack.json that is not JSON is never written over") {
    const PackOnDisk disk;
    put_file(disk.folder / "pack.json", R"({"title": "Winter" "chapters": []})");
    CHECK_THAT(disk.try_to(edit::move_level(disk.folder / "a.json", true)).value(),
               mentions("pack.json:1:19: a comma is missing"));
}

TEST_CASE("a folder that was renamed is not made again") {
    const PackOnDisk disk;
    std::filesystem::rename(disk.folder, disk.top / "spring");
    CHECK_THAT(disk.try_to(edit::set_details("T", "A")).value(), mentions("moved or renamed"));
    CHECK_FALSE(std::filesystem::exists(disk.folder));
}

TEST_CASE("no run of changes loses a level or breaks the pack") {
    const PackOnDisk disk;
    deal::Random random(7);
    std::size_t deleted = 0;
    std::size_t made = 3;
    for (int turn = 0; turn < 80; ++turn) {
        const files::Pack pack = disk.pack();
        const std::filesystem::path file = pack.entries[random.below(pack.entries.size())].path;
        const int what = random.below(6);
        if (what == 0 && pack.entries.size() > 1) {
            disk.make(edit::delete_level(file));
            ++deleted;
        } else if (what == 1 && deleted > 0) {
            disk.make(edit::restore_level());
            --deleted;
        } else if (what == 2) {
            disk.make(edit::duplicate_level({}, file));
            ++made;
        } else {
            const bool heads = random.one_in(2);
            disk.make(what == 3   ? edit::rename_level(file, heads ? "a" : "b")
                      : what == 4 ? edit::name_chapter(file, heads ? "X" : "")
                                  : edit::move_level(file, heads));
        }
        REQUIRE(disk.pack().entries.size() + deleted == made);
        REQUIRE(disk.pack().errors.empty());
    }
}

} // namespace chimp::test
