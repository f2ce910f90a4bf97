#include "chimp/files/pack.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/progress.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <cstdlib>

namespace chimp::test {

// scripts/check-windows runs this with a UNC path, and then looks for the files from outside.
TEST_CASE("Saves and levels on a network share are written there", "[.share-folder]") {
    const char* const share = std::getenv("CHIMP_SHARE");
    REQUIRE(share != nullptr);
    const std::filesystem::path saves = files::to_path(share) / "saves";
    const std::filesystem::path pack = files::to_path(share) / "pack";
    CHECK(files::to_text(files::full_path(saves)).starts_with(share));

    const files::Result win{3, 2, false};
    files::Progress(saves).record_win("chimp1-87h0w1h4mp", win);
    CHECK(files::Progress(saves).result("chimp1-87h0w1h4mp") == win);

    const files::Level level{.puzzle = puzzle({"r . (r)"}), .name = "Shared"};
    CHECK(files::write_level(pack / "level.json", level) == std::nullopt);
    CHECK(files::read_pack(pack).entries.at(0).reading.level == level);
}

} // namespace chimp::test
