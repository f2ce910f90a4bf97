#include "chimp/files/path.hpp"
#include "chimp/files/save_paths.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {

TEST_CASE("A path within the save folder is stored relative to it, and no other is") {
    const Scratch top;
    const std::filesystem::path save = top / "save";
    CHECK(files::stored_path(save, save / "my-packs" / "winter") == "my-packs/winter");
    for (const std::filesystem::path& within : {save, save / "library" / "gift.json"}) {
        CHECK(files::resolved_path(top / "moved", files::stored_path(save, within)) ==
              files::full_folder_path(top / "moved" / within.lexically_relative(save)));
    }
    const std::filesystem::path outside = top / "save-2" / "a.json";
    CHECK(files::resolved_path(top / "moved", files::stored_path(save, outside)) == outside);
}

TEST_CASE("A full path of version 1.1 is found in a save folder that has moved, from any system") {
    const Scratch save;
    put_file(save / "my-packs" / "winter" / "a.json", "");
    const char* const stored = GENERATE("/home/old/cheery-chimp/my-packs/winter",
                                        R"(C:\Users\Old\cheery-chimp\my-packs\winter)");
    CHECK(files::resolved_path(save.path(), stored) == save / "my-packs" / "winter");
}

} // namespace chimp::test
