#include "chimp/files/open.hpp"
#include "chimp/files/pack.hpp"
#include "chimp/files/pack_writer.hpp"
#include "chimp/files/path.hpp"
#include "files/levels.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

constexpr std::string_view plain_level = R"~({"board": ["r . (r)"]})~";

/// A folder with the levels a, b and c.
struct ThreeLevels : Scratch {
    explicit ThreeLevels(std::string_view manifest) {
        for (const char* name : {"a.json", "b.json", "c.json"}) {
            put_file(*this / name, plain_level);
        }
        put_file(*this / "pack.json", manifest);
    }
};

/// Returns the names of the levels that can be played.
Words playable(const files::Pack& pack) {
    Words found;
    for (const files::PackEntry& entry : pack.entries) {
        if (entry.reading.level) {
            found.push_back(entry.reading.level->name);
        }
    }
    return found;
}

std::string listing(const std::string& levels) {
    return R"({"chapters": [{"levels": [)" + levels + "]}]}";
}

} // namespace

TEST_CASE("A name in pack.json finds its file in any letter case or normal form") {
    const Scratch scratch;
    put_file(scratch / "z.json", plain_level);
    put_file(scratch / u8"cafe\u0301.json", plain_level);
    put_file(scratch / u8"Ёлка.json", plain_level);
    put_file(scratch / "pack.json", listing(R"("z.json", "ёлка", "caf\u00e9.json")"));
    const files::Pack pack = files::read_pack(scratch.path());
    CHECK(listed(pack.errors).empty());
    CHECK(listed(pack.warnings).empty());
    CHECK(playable(pack) == Words{"z", "Ёлка", "cafe\u0301"});
}

TEST_CASE("Pack.json is pack.json") {
    const Scratch scratch;
    put_file(scratch / "a.json", plain_level);
    put_file(scratch / "b.json", plain_level);
    put_file(scratch / "Pack.json", listing(R"("b", "a")"));
    const files::Pack pack = files::read_pack(scratch.path());
    CHECK(playable(pack) == Words{"b", "a"});
    CHECK(files::name_of(pack.manifest) == "Pack.json");

    // Only a file system that tells letter cases apart can hold both.
    if (!files::is_there(scratch / "pack.json")) {
        put_file(scratch / "pack.json", "{}");
        CHECK_THAT(listed(files::read_pack(scratch.path()).errors),
                   mentions(R"(also has "Pack.json")"));
    }
}

TEST_CASE("pack.json gives a folder its title, author, chapters and order") {
    const ThreeLevels folder(R"({"title": "Deep\u001b Winter", "Author": "Owl", // A comment.
        "chapters": [{"name": "Thin ice", "scene": "falls", "levels": ["C.json"]}, {"name": "Thaw", "levels": ["a",]}]})");
    const files::Pack pack =
        files::read_pack(GENERATE(true, false) ? folder.path() : folder / "pack.json");
    CHECK(pack.name == "Deep Winter");
    CHECK(pack.author == "Owl");
    CHECK(playable(pack) == Words{"c", "a", "b"});
    CHECK(pack.chapters.at(pack.entries[0].chapter).scene == "falls");
    CHECK(pack.chapters.at(pack.entries[2].chapter).name == "Thaw");
    CHECK(pack.errors.empty());
}

TEST_CASE("A pack.json with a board is still a level") {
    CHECK(playable(files::read_pack(ThreeLevels(plain_level).path())) ==
          Words{"a", "b", "c", "pack"});
}

TEST_CASE("A bad pack.json is told its place and its cure, and the levels still play") {
    const auto [text, message] = GENERATE(
        std::pair{listing(R"("d.json")"), R"(f:1:27: this folder has no level "d.json")"},
        std::pair{listing(R"("../a.json")"), "is a path: name a file that is in this folder"},
        std::pair{listing(R"("a.json" "b.json")"), "f:1:35: a comma is missing"},
        std::pair{std::string(R"({"chapters": ["a.json"]})"), "f:1:15: a chapter is an object"},
        std::pair{std::string(R"({"chapters": {}})"), R"("chapters" is a list)"},
        std::pair{std::string(R"({"chapters": [{"levels": "a.json"}]})"), R"("levels" is a list)"},
        std::pair{std::string(R"({"title": []})"), R"("title" is one line of text)"},
        std::pair{std::string("[]"), "a pack is an object"});
    const files::Pack pack = files::read_pack(ThreeLevels(text).path());
    CHECK_THAT(listed(pack.errors), mentions(message));
    CHECK(playable(pack) == Words{"a", "b", "c"});
}

TEST_CASE("A slip in pack.json is a warning") {
    const files::Pack pack = files::read_pack(
        ThreeLevels(R"({"name": "X", "chapters": [{"levels": ["b.json", "b.json"]}]})").path());
    CHECK_THAT(listed(pack.warnings),
               mentions(R"(did you mean "title")") && mentions("listed above"));
    CHECK(playable(pack) == Words{"b", "a", "c"});
}

TEST_CASE("A bad level in a pack file has its line there, and hides no other") {
    const Scratch scratch;
    put_file(scratch / "winter.json", listing(std::string(plain_level) + R"~(,
{"board": ["r x (r)"]}, "a.json", 7,
{"name": "Last", "board": ["b (b)"]})~"));
    CHECK(files::open_source(files::to_text(scratch / "winter.json"), files::InputChannel::named)
              .kind == files::SourceKind::pack);
    const files::Pack pack = files::read_pack(scratch / "winter.json");
    CHECK(pack.name == "winter");
    CHECK(playable(pack) == Words{"Level 1", "Last"});
    CHECK_THAT(listed(pack.entries.at(1).reading.errors), mentions(R"(f:2:15: unknown cell "x")"));
    CHECK_THAT(listed(pack.entries.at(2).reading.errors), mentions("f:2:35: a level is an object"));
    CHECK_THAT(listed(pack.errors), mentions("a pack file holds whole levels"));

    REQUIRE_FALSE(carry_out(files::plan_unpacking(scratch / "out", pack)));
    CHECK(files::read_pack(scratch / "out").entries.size() == 4);
    CHECK_THAT(file_bytes(scratch / "out/level.json"), mentions("r x (r)"));
}

TEST_CASE("A misspelt key loses no level of a pack file unseen") {
    const Scratch scratch;
    put_file(scratch / "w.json",
             R"({"chapters": [{"level": [)" + std::string(plain_level) + "]}]}");
    CHECK_THAT(listed(files::read_pack(scratch / "w.json").errors),
               mentions(R"(this chapter has no "levels")"));
    put_file(scratch / "w.json", R"({"chapter": [{"levels": []}]})");
    CHECK(files::is_pack_file(scratch / "w.json"));
    CHECK_THAT(listed(files::read_pack(scratch / "w.json").warnings),
               mentions(R"(did you mean "chapters")"));
}

TEST_CASE("A misspelt scene earns a warning that lists the scenes") {
    const Scratch scratch;
    put_file(scratch / "w.json", R"({"chapters": [{"scene": "Falls", "levels": []},
                                                  {"scene": "winter", "levels": []}]})");
    CHECK_THAT(listed(files::read_pack(scratch / "w.json").warnings),
               mentions(R"(unknown scene "winter")") && mentions("clouds, falls") &&
                   !mentions("Falls"));
}

TEST_CASE("A bad level keeps its bytes when a folder is copied, and a misspelt name gets advice") {
    const ThreeLevels folder(listing(std::string(plain_level) + R"(, "dorstop.json")"));
    put_file(folder / "doorstop.json", R"~({"board": ["r x (r)"]})~");
    const files::Pack pack = files::read_pack(folder.path());
    CHECK_THAT(listed(pack.errors), mentions(R"(did you mean "doorstop.json")"));
    CHECK(carry_out(files::plan_pack_file(folder / "all.json", pack)).has_value());
    REQUIRE_FALSE(carry_out(files::plan_unpacking(folder / "copy", pack)));
    CHECK_THAT(file_bytes(folder / "copy/level.json"), mentions("r x (r)"));
}

TEST_CASE("A pack file has limits, which are named") {
    const Scratch scratch;
    put_file(scratch / "many.json",
             listing(repeated(std::string(plain_level) + ',', files::max_pack_levels + 1)));
    const files::Pack pack = files::read_pack(scratch / "many.json");
    CHECK(pack.entries.size() == files::max_pack_levels);
    CHECK_THAT(listed(pack.errors), mentions("at most 5,000 levels"));

    put_file(scratch / "huge.json", listing(std::string(files::max_pack_bytes, ' ')));
    CHECK_THAT(
        listed(files::open_source(files::to_text(scratch / "huge.json"), files::InputChannel::named)
                   .reading.errors),
        mentions("16 MiB for a pack"));
}

TEST_CASE("A pack survives being one file and a folder again, and overwrites nothing else") {
    const ThreeLevels folder(
        R"({"title": "T", "x": [1], "chapters": [{"name": "One", "y": 2, "levels": ["b.json"]}, {"name": "Empty", "levels": []}]})");
    put_file(folder / "c.json",
             R"~({"name": "b", "needs": ["mix"], "z": {}, "board": ["y b (g)"]})~");
    const files::Pack pack = files::read_pack(folder.path());
    CHECK(carry_out(files::plan_pack_file(folder / "a.json", pack)).has_value());
    CHECK(carry_out(files::plan_pack_file(folder / "pack.json", pack)).has_value());
    CHECK(file_bytes(folder / "a.json") == plain_level);
    REQUIRE_FALSE(carry_out(files::plan_pack_file(folder / "all.json", pack)));
    REQUIRE_FALSE(carry_out(files::plan_pack_file(folder / "all.json", pack)));
    CHECK(files::read_pack(folder.path()).entries.size() == 3);

    const files::Pack packed = files::read_pack(folder / "all.json");
    CHECK(carry_out(files::plan_unpacking(folder.path(), packed)).has_value());
    REQUIRE_FALSE(carry_out(files::plan_unpacking(folder / "again", packed)));
    const files::Pack again = files::read_pack(folder / "again");
    CHECK(again.name == "T");
    CHECK(again.extras == pack.extras);
    CHECK(again.chapters.at(0).extras == pack.chapters.at(0).extras);
    CHECK(std::ranges::equal(again.entries, pack.entries, [](const auto& a, const auto& b) {
        return a.reading.level == b.reading.level && a.chapter == b.chapter;
    }));
}

} // namespace chimp::test
