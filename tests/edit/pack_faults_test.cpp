// Every operation on a pack is stopped at each of its writes, by a failure and by a kill.

#include "chimp/edit/deletions.hpp"
#include "chimp/edit/own_packs.hpp"
#include "chimp/edit/pack_export.hpp"
#include "chimp/files/library.hpp"
#include "chimp/files/pack_writer.hpp"
#include "chimp/files/path.hpp"
#include "pack_on_disk.hpp"

#include <map>

namespace chimp::test {
namespace {

namespace fs = std::filesystem;

std::string pack_file_text(int version) {
    return R"({"title": "Gift", "id": "gift", "version": )" + std::to_string(version) +
           R"~(, "chapters": [{"levels": [{"board": ["b (b)"]}, {"tip": ")~" +
           std::to_string(version) + R"~(", "board": ["y (y)"]}]}]})~";
}

/// A pack with two chapters and a deleted level, and beside it a save folder with a friend's pack.
struct PacksOnDisk : PackOnDisk {
    PacksOnDisk() {
        put_file(folder / "d.json", R"~({"board": ["y . (y)"]})~");
        make(edit::name_chapter(folder / "c.json", "Two"));
        make(edit::delete_level(folder / "d.json"));
        put_file(folder / "pack.json", file_bytes(folder / "pack.json") + "// Typed.");
        put_file(save / "library/gift.json", pack_file_text(1));
        put_file(gift, pack_file_text(2));
    }

    /// Returns a snapshot of every pack and deleted level that a designer or a player can find.
    Words snapshot() const {
        Words found{edit::last_deletion(folder).value_or(edit::Deletion{}).file_name};
        std::vector<fs::path> packs = files::own_packs(save);
        std::ranges::copy(files::imported_packs(save), std::back_inserter(packs));
        packs.insert(packs.end(), {folder, top / "out", top / "out.json"});
        for (const fs::path& path : packs) {
            const files::Pack read = files::read_pack(path);
            REQUIRE(read.errors.empty());
            found.push_back(files::name_of(path) + ' ' +
                            (files::is_there(path) ? files::content_fingerprint(read) : "none"));
        }
        return found;
    }

    fs::path save = top / "save";
    fs::path gift = top / "gift.json";
};

using Operation = std::function<files::DiskPlan(const PacksOnDisk&)>;

Operation on_b(const std::function<edit::PackChange(const fs::path&)>& change) {
    return [=](const PacksOnDisk& at) {
        return edit::plan_change({}, at.folder, change(at.folder / "b.json"));
    };
}

std::map<std::string, Operation> pack_operations() {
    using At = const PacksOnDisk&;
    using File = const fs::path&;
    return {
        {"add", on_b([](File b) { return edit::add_level(b, "New", ""); })},
        {"duplicate", on_b([](File b) { return edit::duplicate_level({}, b); })},
        {"rename", on_b([](File b) { return edit::rename_level(b, "Bee"); })},
        {"move", on_b([](File b) { return edit::move_level(b, true); })},
        {"chapter", on_b([](File b) { return edit::name_chapter(b, "Mid"); })},
        {"scene", on_b([](File b) { return edit::set_scene(b, "falls"); })},
        {"title", on_b([](File) { return edit::set_details("Deep", "Owl"); })},
        {"delete", on_b(edit::delete_level)},
        {"restore", on_b([](File) { return edit::restore_level(); })},
        {"export", [](At at) { return edit::plan_export(at.pack(), at.top / "out.json"); }},
        {"unpack",
         [](At at) { return files::plan_unpacking(at.top / "out", files::read_pack(at.gift)); }},
        {"new pack", [](At at) { return edit::new_pack(at.save, "Fresh", "").creation_plan; }},
        {"copy to edit",
         [](At at) {
             return edit::copy_to_edit(at.save, files::read_pack(at.gift)).creation_plan;
         }},
        {"keep both",
         [](At at) {
             return plan_keeping_both(files::examine_import(
                 at.save, at.gift, files::read_file(at.gift, files::max_pack_bytes).bytes.value()));
         }},
        {"replace",
         [](At at) {
             return plan_replacing(files::examine_import(
                 at.save, at.gift, files::read_file(at.gift, files::max_pack_bytes).bytes.value()));
         }},
        {"remove", [](At at) { return files::plan_removal(at.save / "library/gift.json"); }},
    };
}

enum class InjectedFault : std::uint8_t { one_failure, full_disk, kill };

struct Killed {};

/// Runs steps normally until the one numbered `bad`, where the fault is injected.
files::StepRunner faulty_runner(InjectedFault fault, int bad) {
    const auto count = std::make_shared<int>();
    return [=](const files::DiskStep& step) -> std::optional<std::string> {
        const int number = (*count)++;
        if (number == bad && fault == InjectedFault::kill) {
            throw Killed{};
        }
        const bool fails = fault == InjectedFault::full_disk ? number >= bad : number == bad;
        return fails ? "no space left on device" : files::run_step(step);
    };
}

void check_fault(const Operation& operation, InjectedFault fault, int bad, const Words& after) {
    const PacksOnDisk at;
    const Words before = at.snapshot();
    try {
        const bool failed = carry_out(operation(at), faulty_runner(fault, bad)).has_value();
        CHECK(at.snapshot() == (failed ? before : after));
    } catch (const Killed&) {
        CHECK((at.snapshot() == before || at.snapshot() == after));
    }
    if (at.snapshot() == before) {
        REQUIRE(carry_out(operation(at)) == std::nullopt);
        CHECK(at.snapshot() == after);
    }
}

} // namespace

TEST_CASE("a pack operation that fails or is killed at any write happens whole or not at all") {
    for (const auto& named : pack_operations()) {
        const PacksOnDisk undisturbed;
        const Words before = undisturbed.snapshot();
        const files::DiskPlan plan = named.second(undisturbed);
        REQUIRE(carry_out(plan) == std::nullopt);
        const Words after = undisturbed.snapshot();
        REQUIRE(after != before);

        const auto steps = static_cast<int>(plan.preparation.size() + 1 + plan.cleanup.size());
        for (int bad = 0; bad < steps; ++bad) {
            for (const InjectedFault fault :
                 {InjectedFault::one_failure, InjectedFault::full_disk, InjectedFault::kill}) {
                CAPTURE(named.first, bad, fault);
                check_fault(named.second, fault, bad, after);
            }
        }
    }
}

} // namespace chimp::test
