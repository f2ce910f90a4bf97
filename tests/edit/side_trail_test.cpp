#include "chimp/files/pack_writer.hpp"
#include "pack_on_disk.hpp"

namespace chimp::test {
namespace {

/// Lists each level as its number on the map and its name.
Words numbered(const files::Pack& pack) {
    Words all;
    for (const files::LevelPlace& place : files::level_places(pack)) {
        all.push_back(place.number + ' ' + pack.entries.at(all.size()).title());
    }
    return all;
}

} // namespace

TEST_CASE("side levels are numbered apart, and an unlisted file joins the main trail") {
    const PackOnDisk disk;
    put_file(disk.folder / "pack.json", R"({"chapters": [{"side": ["a"], "levels": ["c"]}]})");
    CHECK(numbered(disk.pack()) == Words{"1 c", "2 b", "1A a"});
    CHECK(disk.pack().warnings.empty());
}

TEST_CASE("the side levels of a chapter that has no others are played as its main trail") {
    const PackOnDisk disk;
    put_file(disk.folder / "pack.json",
             R"({"chapters": [{"side": ["a"]}, {"levels": ["b"], "side": ["c"]}]})");
    CHECK(numbered(disk.pack()) == Words{"1 a", "2 b", "2A c"});
}

TEST_CASE("a side that is no list of levels earns a warning, and is kept") {
    const PackOnDisk disk;
    put_file(disk.folder / "pack.json", R"({"chapters": [{"side": "left", "levels": ["a"]}]})");
    CHECK(disk.pack().errors.empty());
    CHECK_THAT(disk.pack().warnings.at(0).message, mentions(R"("side" does nothing)"));
    disk.make(edit::set_details("Winter", std::nullopt));
    CHECK_THAT(file_bytes(disk.folder / "pack.json"), mentions(R"("side": "left")"));

    disk.make(edit::toggle_side(disk.folder / "b.json"));
    CHECK(disk.pack().warnings.empty());
    CHECK_THAT(file_bytes(disk.folder / ".deleted/pack.json"), mentions(R"("side": "left")"));
}

TEST_CASE("a level keeps to its side trail when it is moved, copied, deleted and restored") {
    const PackOnDisk disk;
    disk.make(edit::toggle_side(disk.folder / "a.json"));
    disk.make(edit::duplicate_level({}, disk.folder / "a.json"));
    CHECK(numbered(disk.pack()) == Words{"1 b", "2 c", "1A a", "1B a copy"});
    disk.make(edit::move_level(disk.folder / "a.json", false));
    disk.make(edit::move_level(disk.folder / "a.json", true));
    disk.make(edit::delete_level(disk.folder / "a.json"));
    disk.make(edit::restore_level());
    CHECK(numbered(disk.pack()) == Words{"1 b", "2 c", "1A a copy", "1B a"});

    disk.make(edit::name_chapter(disk.folder / "c.json", "Two"));
    disk.make(edit::move_level(disk.folder / "a-copy.json", false));
    CHECK(numbered(disk.pack()) == Words{"1 b", "1A a copy", "2 c", "2A a"});
    disk.make(edit::toggle_side(disk.folder / "a.json"));
    CHECK(numbered(disk.pack()) == Words{"1 b", "1A a copy", "2 c", "3 a"});
}

TEST_CASE("a side trail is carried through a pack file, and unpacked again") {
    const PackOnDisk disk;
    disk.make(edit::toggle_side(disk.folder / "b.json"));
    const Words expected{"1 a", "2 c", "1A b"};
    REQUIRE_FALSE(carry_out(files::plan_pack_file(disk.top / "one.json", disk.pack())));
    const files::Pack packed = files::read_pack(disk.top / "one.json");
    CHECK(numbered(packed) == expected);
    REQUIRE_FALSE(carry_out(files::plan_unpacking(disk.top / "again", packed)));
    CHECK(numbered(files::read_pack(disk.top / "again")) == expected);
}

} // namespace chimp::test
