#include "chimp/files/disk.hpp"
#include "chimp/files/save_folder.hpp"
#include "chimp/files/save_text.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <array>

namespace chimp::test {
namespace {

using files::Result;
using files::Save;
using files::SaveFolder;
using files::SaveState;

std::string format_one_text() {
    return file_bytes("tests/cases/save-format-1.json");
}

Save format_one_save() {
    const std::string first = "chimp1-67h1r2h5aq";
    const std::string second = "chimp1-6fj1t01rcer8k";
    const std::string number = "12";
    Save save;
    save.settings = {35, true, true, true, true, true, false, false, {}, 900, 700};
    save.settings.keys["undo"] = {"U", "Backspace"};
    save.results[first] = {2, 1, false};
    save.results["ABAB,BABA,-,-"] = {9, std::nullopt, true};
    save.attempts[second] = {{"a1-b1", "restart", "a1+c1", "c1-c2"}, 3, true};
    save.attempts["ABCA,BBCA,CCAB,-,-"] = {{"1>4", "2>4"}, 1, false};
    save.dealt["daily"]["2026-12-31"] = first;
    save.dealt["endless-hard"][number] = second;
    save.dealt["sort-ladder"]["1"] = "ABAB,BABA,-,-";
    save.bookmark = {"endless", second, "Café lagoon", "", number, "hard"};
    return save;
}

Save with_win(Save save, const std::string& board, int moves = 5) {
    save.results[board] = {moves, 3, false};
    return save;
}

TEST_CASE("a save of format 1 opens whole, and is written back whole") {
    const auto parsed = files::parse_save(format_one_text());
    CHECK(parsed.state == SaveState::good);
    CHECK(parsed.save == format_one_save());
    CHECK(files::parse_save(files::amended_save("", {}, parsed.save)).save == parsed.save);
}

TEST_CASE("a win without hints beats any with them, and then the shorter wins") {
    const Result hinted_at_par{7, 7, true};
    const Result long_win{10, 7, false};
    CHECK(better(hinted_at_par, long_win) == long_win);
    CHECK(better(long_win, hinted_at_par) == long_win);
    CHECK(better(long_win, {8, std::nullopt, false}) == Result{8, 7, false});
}

TEST_CASE("a save cut off at any byte falls back, is set aside and is told of") {
    const Scratch folder;
    const std::string text = format_one_text();
    put_file(folder / "save.last-good.json", text);
    for (std::size_t size = 0; size <= text.rfind('}'); ++size) {
        CAPTURE(size);
        put_file(folder / "save.json", text.substr(0, size));
        SaveFolder disk(folder.path());
        REQUIRE(disk.load() == format_one_save());
        REQUIRE(disk.take_notices().size() == 1);
        REQUIRE(file_bytes(folder / "save.damaged-1.json") == text.substr(0, size));
        REQUIRE(std::filesystem::remove(folder / "save.damaged-1.json"));
    }
}

TEST_CASE("JSON that is no save is damaged") {
    const std::string text = GENERATE(
        as<std::string>(), "[]", "{}", R"({"format":"1"})", R"({"format":1,"results":[]})",
        R"({"format":1,"results":{"x":{"moves":1e300}}})", R"({"format":1,"place":{"mode":7}})",
        R"({"format":1,"x":)" + std::string(9999, '[') + std::string(9999, ']') + "}");
    CHECK(files::parse_save(text).state == SaveState::damaged);
}

TEST_CASE("numbers out of range are brought within it") {
    const Save save =
        files::parse_save(
            R"({"format":1,"settings":{"volume":9999999999},"attempts":{"x":{"done":4}}})")
            .save;
    CHECK(save.settings.volume == files::max_volume);
    CHECK(save.attempts.at("x").done == 0);
}

TEST_CASE("the last good copy has the latest win, and earlier damage is not overwritten") {
    const Scratch folder;
    const Save save = with_win({}, "a");
    REQUIRE(SaveFolder(folder.path()).store(save));
    put_file(folder / "save.damaged-1.json", "old damage");
    put_file(folder / "save.json", "new damage");

    SaveFolder disk(folder.path());
    CHECK(disk.load() == save);
    CHECK_THAT(files::notice_text({}, disk.take_notices().at(0)), mentions("save.damaged-2.json"));
    CHECK(file_bytes(folder / "save.damaged-1.json") == "old damage");
    CHECK(file_bytes(folder / "save.damaged-2.json") == "new damage");
}

TEST_CASE("damage in mid-play loses nothing, and the notice says so") {
    const Scratch folder;
    SaveFolder disk(folder.path());
    REQUIRE(disk.store(format_one_save()));
    put_file(folder / "save.last-good.json", "damage");
    const bool both = GENERATE(false, true);
    if (both) {
        put_file(folder / "save.json", "damage");
    }
    const Save save = with_win(format_one_save(), "a");
    REQUIRE(disk.store(save));
    CHECK(SaveFolder(folder.path()).load() == save);
    CHECK(file_bytes(folder / "save.last-good.json") == file_bytes(folder / "save.json"));
    const std::vector<files::SaveNotice> notices = disk.take_notices();
    REQUIRE(notices.size() == (both ? 1 : 0));
    for (const files::SaveNotice& notice : notices) {
        CHECK_THAT(files::notice_text({}, notice),
                   mentions("written again") && !mentions("afresh"));
    }
}

TEST_CASE("a save is never made too big to read again") {
    const Scratch folder;
    constexpr std::size_t limit = std::size_t{1} << 20;
    const Save nearly_full = with_win({}, std::string(limit - 1000, 'x'));
    SaveFolder disk(folder.path(), limit);
    REQUIRE(disk.store(nearly_full));
    CHECK_FALSE(disk.store(with_win(nearly_full, std::string(1000, 'y'))));
    CHECK_THAT(files::notice_text({}, disk.take_notices().at(0)), mentions("the limit is 1 MiB"));

    SaveFolder next(folder.path(), limit);
    CHECK((next.load() == nearly_full));
    CHECK(next.take_notices().empty());
}

TEST_CASE("a save that is deleted during play is written again in full") {
    const Scratch folder;
    SaveFolder disk(folder / "data");
    REQUIRE(disk.store(format_one_save()));
    std::filesystem::remove_all(folder / "data");
    REQUIRE(disk.store(format_one_save()));
    CHECK(SaveFolder(folder / "data").load() == format_one_save());
}

TEST_CASE("loading clears away what a kill left, and nothing else") {
    const Scratch folder;
    const auto put_old = [&](const std::filesystem::path& name) {
        put_file(folder / name, "half");
        last_write_time(folder / name, last_write_time(folder / name) - std::chrono::minutes(2));
        return folder / name;
    };
    const std::array left{put_old(files::temporary_name()), put_old("my-levels/.chimp-7.tmp")};
    const std::array others{put_old("notes.tmp"), put_old(".chimp-7.json"),
                            put_old("far/below/.chimp-7.tmp")};
    put_file(folder / ".chimp-8.tmp", "being written");

    SaveFolder(folder.path()).load();
    for (const std::filesystem::path& path : left) {
        CHECK_FALSE(exists(path));
    }
    for (const std::filesystem::path& path : others) {
        CHECK(exists(path));
    }
    CHECK(exists(folder / ".chimp-8.tmp"));
}

TEST_CASE("a newer save is never overwritten") {
    const Scratch folder;
    const std::string newer = GENERATE(R"({"format":2,"results":{"a":{"moves":4}}})",
                                       R"({"format":2,"results":"in some new shape"})");
    SaveFolder disk(folder.path());
    if (GENERATE(true, false)) {
        disk.load();
        put_file(folder / "save.json", newer);
    } else {
        put_file(folder / "save.json", newer);
        disk.load();
    }
    CHECK_FALSE(disk.store(with_win({}, "b")));
    CHECK(file_bytes(folder / "save.json") == newer);
    const auto notices = disk.take_notices();
    REQUIRE(notices.size() == 1);
    CHECK_THAT(files::notice_text({}, notices[0]), mentions("newer version"));
    const i18n::Translator pseudo(i18n::pseudo_language);
    CHECK_THAT(files::notice_text(pseudo, notices[0]),
               !mentions("Your save") && !mentions("You can play on"));
}

TEST_CASE("unknown keys are kept, at every depth") {
    const std::string text = R"({"format":1,"top":1,"settings":{"in_settings":2},
        "results":{"a":{"moves":9,"in_result":3}},"attempts":{"b":{"in_attempt":4}}})";
    const Save before = files::parse_save(text).save;
    Save after = with_win(before, "a");
    after.settings.volume = 5;
    after.attempts["b"].hinted = true;
    const std::string amended = files::amended_save(text, before, after);
    CHECK(files::parse_save(amended).save == after);
    for (const char* key : {"top", "in_settings", "in_result", "in_attempt"}) {
        CHECK_THAT(amended, mentions(key));
    }
}

TEST_CASE("two writers keep each other's changes") {
    const Scratch folder;
    SaveFolder one(folder.path());
    SaveFolder two(folder.path());
    Save first = with_win(with_win(one.load(), "first"), "both", 4);
    Save second = with_win(with_win(two.load(), "second"), "both", 6);
    first.settings.volume = 10;
    first.attempts["open"].hinted = true;
    second.settings.high_contrast = true;
    REQUIRE(one.store(first));
    REQUIRE(two.store(second));

    Save expected = with_win(first, "second");
    expected.settings.high_contrast = true;
    CHECK(SaveFolder(folder.path()).load() == expected);
}

TEST_CASE("a path that is not UTF-8 does not stop a save") {
    Save save = with_win({}, "a");
    save.bookmark = {.mode = "file", .path = "caf\xe9.json"};
    CHECK(files::parse_save(files::amended_save("", {}, save)).save.results == save.results);
}

} // namespace
} // namespace chimp::test
