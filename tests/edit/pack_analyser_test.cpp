#include "chimp/edit/draft.hpp"
#include "chimp/edit/pack_analyser.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/wait.hpp"

namespace chimp::test {

TEST_CASE("a pack's list counts a pinned answer as a win, on a level too big to solve",
          "[threads]") {
    files::Level level = files::read_level("bench/boards/crowd-ice.json").level.value();
    for (const char* move :
         {"d3-e3", "d5-f5", "e2+e3", "e3-e1", "e4-e3", "f6+f5", "f5+g5", "f5-c5",
          "h5+g5", "f5+c5", "c5+g5", "f5-c5", "c5-c7", "h5+g5", "d7+c7", "c7-c5",
          "f5+c5", "c5+g5", "f5-a5", "h5+g5", "f5+f3", "a5-f5", "f3+e3", "e3-a3"}) {
        level.pins.answer.push_back(move_of(move));
    }
    // In this orientation, the search alone finds only a far longer win.
    edit::Draft draft(level);
    for (int turns = 0; turns < 3; ++turns) {
        draft.reshape(edit::rotate_clockwise(draft.puzzle()));
    }

    edit::PackAnalyser analyser({});
    analyser.set_pack({.entries = {{.reading = {.level = draft.level()}}}});
    wait_until([&] {
        analyser.advance();
        return analyser.summary(0) != nullptr;
    });
    CHECK(analyser.summary(0)->search_result.at_most() == 24);
}

} // namespace chimp::test
