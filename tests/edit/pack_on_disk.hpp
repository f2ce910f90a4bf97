#pragma once

#include "chimp/edit/pack_changes.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {

/// A folder with the levels a, b and c, and no pack.json.
class PackOnDisk {
public:
    PackOnDisk() {
        for (const char* name : {"a.json", "b.json", "c.json"}) {
            put_file(folder / name, R"~({"board": ["r . (r)"]} // Mine.)~");
        }
    }

    files::Pack pack() const { return files::read_pack(folder); }

    std::optional<std::string> try_to(const edit::PackChange& change) const {
        return carry_out(edit::plan_change({}, folder, change));
    }

    void make(const edit::PackChange& change) const { REQUIRE(try_to(change) == std::nullopt); }

    /// Lists each level as "chapter:name".
    Words outline() const {
        const files::Pack now = pack();
        Words all;
        for (const files::PackEntry& entry : now.entries) {
            all.push_back(now.chapters.at(entry.chapter).name + ':' +
                          entry.reading.draft.value().name);
        }
        return all;
    }

    Scratch top;
    std::filesystem::path folder = top / "winter";
};

} // namespace chimp::test
