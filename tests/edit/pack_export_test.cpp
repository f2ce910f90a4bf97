#include "chimp/edit/own_packs.hpp"
#include "chimp/edit/pack_export.hpp"
#include "pack_on_disk.hpp"

namespace chimp::test {
namespace {

edit::ExportOutcome exported(const edit::ExportRequest& request, bool is_cancelled = false) {
    edit::ExportProgress progress;
    const std::atomic<bool> cancelled = is_cancelled;
    return edit::export_pack({}, request, progress, cancelled);
}

} // namespace

TEST_CASE("an export has the levels as they are now, and a higher version only after a change") {
    const PackOnDisk disk;
    const std::filesystem::path file = disk.top / "winter.json";
    CHECK(exported({disk.folder}).file == file);
    CHECK(exported({disk.folder}).version == 1);
    put_file(disk.folder / "b.json", R"~({"name": "Typed", "board": ["b . (b)"]})~");
    CHECK(exported({disk.folder}).version == 2);

    const files::Pack sent = files::read_pack(file);
    CHECK(sent.entries.at(1).title() == "Typed");
    CHECK(sent.version == 2);
    CHECK(sent.id == disk.pack().id);
    CHECK(sent.exported.empty());
}

TEST_CASE("an export for a link raises the version, and leaves no file behind") {
    const PackOnDisk disk;
    const edit::ExportOutcome outcome = exported({.folder = disk.folder, .writes_file = false});
    CHECK(files::parse_pack_file(outcome.bytes, "link").version == 1);
    CHECK(disk.pack().version == 1);
    CHECK_FALSE(std::filesystem::exists(disk.top / "winter.json"));
}

TEST_CASE("an export stops at a level that is not proved fit to play") {
    using enum edit::LevelFault;
    const auto [level, fault] =
        GENERATE(std::pair{R"~({"board": ["r ."]})~", unfinished},
                 std::pair{R"~({"board": ["r # (r)"]})~", unwinnable},
                 std::pair{R"~({"par": 2, "board": ["r (r)"]})~", false_par},
                 std::pair{R"~({"needs": ["mix"], "board": ["r (r)"]})~", broken_pin},
                 std::pair{R"~({"needs": ["mxi"], "board": ["r (r)"]})~", broken_pin},
                 std::pair{R"~({"answer": ["a1-c1"], "board": ["r (r)"]})~", broken_pin});
    const PackOnDisk disk;
    put_file(disk.folder / "c.json", level);
    const edit::ExportOutcome outcome = exported({disk.folder});
    CHECK(outcome.fault == fault);
    CHECK(outcome.faulty_level == disk.folder / "c.json");
    CHECK_FALSE(std::filesystem::exists(disk.top / "winter.json"));
}

TEST_CASE("a level that is too big needs a pinned answer, and then no unproved need") {
    const auto fault_with = [](const std::string& keys) {
        const std::string board = R"~("board": ["y . b", ". . (g)"]})~";
        return edit::find_fault(files::parse_level('{' + keys + board), {1});
    };
    const std::string answer = R"("answer": ["a1+c1", "c1-c2"], )";
    CHECK(fault_with("") == edit::LevelFault::no_known_win);
    CHECK(fault_with(answer) == std::nullopt);
    CHECK(fault_with(answer + R"("needs": ["mix"], )") == edit::LevelFault::unproved_pin);
}

TEST_CASE("an export replaces another pack of the same title only when told to") {
    const PackOnDisk disk;
    const std::filesystem::path file = disk.top / "winter.json";
    const std::string other = R"~({"chapters": [{"levels": [{"board": ["y (y)"]}]}]})~";
    put_file(file, other);
    CHECK(exported({disk.folder}).file_is_taken);
    CHECK(exported({disk.folder, file, true}, true).is_cancelled);
    CHECK(file_bytes(file) == other);
    CHECK(exported({disk.folder, disk.folder / "a.json", true}).error.has_value());
    CHECK_FALSE(exported({disk.folder, file, true}).error);
    CHECK(files::read_pack(file).entries.size() == 3);
}

TEST_CASE("someone else's pack is copied once, with an id of its own") {
    const Scratch top;
    const std::string id = GENERATE(R"("id": "theirs", "version": 4, )", "");
    put_file(top / "gift.json",
             '{' + id + R"~("chapters": [{"levels": [{"board": ["y (y)"]}]}]})~");
    const files::Pack gift = files::read_pack(top / "gift.json");
    const edit::PackFolderPlan first = edit::copy_to_edit(top / "save", gift);
    REQUIRE(carry_out(first.creation_plan) == std::nullopt);
    const files::Pack copy = files::read_pack(first.folder);
    CHECK(copy.id.size() == 16);
    CHECK(copy.version == 0);

    REQUIRE(carry_out(edit::plan_change({}, first.folder, edit::set_details("Mine", "Me"))) ==
            std::nullopt);
    const edit::PackFolderPlan second = edit::copy_to_edit(top / "save", gift);
    CHECK(second.folder == first.folder);
    CHECK_FALSE(second.creation_plan.commit);

    const std::filesystem::path own_file = exported({first.folder}).file;
    CHECK(edit::copy_to_edit(top / "save", files::read_pack(own_file)).folder == first.folder);
}

} // namespace chimp::test
