#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "files/levels.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

Words file_names(const std::filesystem::path& folder) {
    Words found;
    for (const std::filesystem::path& path : files::list_levels(folder).paths) {
        found.push_back(files::to_text(path.filename()));
    }
    return found;
}

} // namespace

TEST_CASE("A pack is in natural order") {
    const Words in_order{
        "1.json",   "02-x.json",  "2-y.JSON",    "10-x.json", "99999999999999999999.json",
        "ice.json", "Ice-2.json", "ice-10.json", "Zoo.json",  "猿.json"};
    const Scratch scratch;
    for (const std::string& name : in_order) {
        put_file(scratch / files::to_path(name), one_roll);
    }
    CHECK(file_names(scratch.path()) == in_order);
}

TEST_CASE("Names that differ only in case or zeros still have an order") {
    CHECK(files::natural_less("01", "1"));
    CHECK_FALSE(files::natural_less("1", "01"));
    CHECK(files::natural_less("A", "a"));
    CHECK_FALSE(files::natural_less("a", "a"));
}

TEST_CASE("Stray files are no part of a pack") {
    const Scratch scratch;
    for (const char* name :
         {".DS_Store", "._x.json", "x.json~", "x.json.bak", "#x.json#", "~$x.json", "Thumbs.db",
          "old.json/y.json", "x.json", "the-schema.json"}) {
        put_file(scratch / name, one_roll);
    }
    put_file(scratch / "level.schema.json", file_bytes("assets/level.schema.json"));
    put_file(scratch / "Schema.json", file_bytes("assets/level.schema.json"));
    CHECK(file_names(scratch.path()) == Words{"the-schema.json", "x.json"});
}

TEST_CASE("One bad level does not hide the rest of its pack") {
    const Scratch scratch;
    put_file(scratch / "Mine/1.json", one_roll);
    put_file(scratch / "Mine/2.json", "{");
    put_file(scratch / "Mine/3.json", one_roll);
    const files::Pack pack = files::read_pack(scratch / "Mine/");
    CHECK(pack.name == "Mine");
    CHECK(pack.error.empty());
    REQUIRE(pack.entries.size() == 3);
    CHECK(pack.entries[1].reading.errors.size() == 1);
    CHECK(pack.entries[2].reading.level.value().name == "3");
}

TEST_CASE("a pack refuses a long file with no board unparsed, and still reads a long level") {
    const Scratch folder;
    const std::string notes = R"("notes": ")" + std::string(100'000, 'x') + '"';
    put_file(folder / "1.json", "{" + notes + R"(, "keyboard": 1})");
    put_file(folder / "2.json", "{" + notes + R"~(, "Board": ["r (r)"]})~");
    const files::Pack pack = files::read_pack(folder.path());
    CHECK_THAT(pack.entries.at(0).reading.errors.at(0).message, mentions("this is no level"));
    CHECK(pack.entries.at(0).reading.warnings.empty());
    CHECK(pack.entries.at(1).reading.level);
}

TEST_CASE("A folder that is not there says so") {
    const Scratch scratch;
    CHECK_THAT(files::read_pack(scratch / "none").error, mentions("cannot be read"));
}

} // namespace chimp::test
