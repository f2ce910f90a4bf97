#pragma once

#include "ui/menus/visit.hpp"

#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"

namespace chimp::test {

/// Writes a pack file of the easy levels with these numbers into the visit's folder, and returns
/// its path. `keys` holds any further JSON members, each followed by a comma.
inline std::string put_pack(const Visit& visit, const std::string& file, const std::string& keys,
                            const std::vector<int>& numbers) {
    std::string levels;
    for (const int number : numbers) {
        levels += files::level_text({easy_puzzle(number), "Easy " + std::to_string(number)}) + ',';
    }
    put_file(visit.folder / file,
             '{' + keys + R"("title": "Gift", "chapters": [{"levels": [)" + levels + "]}]}");
    return files::to_text(visit.folder / file);
}

/// Presses the row of the folder browser that has this name.
inline void press_entry(Visit& visit, const std::string& name) {
    for (int row = 1;; ++row) {
        if (visit.words_on("entry_" + std::to_string(row)) == name + '\n') {
            visit.click("entry_" + std::to_string(row));
            return;
        }
    }
}

} // namespace chimp::test
