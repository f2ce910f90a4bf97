#include "board/cause_words.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("a cause is worded for the player, and for the designer") {
    const i18n::Translator tr;
    const solve::Cause shortage{solve::CauseKind::shortage, Colour::blue, std::nullopt, 2, 1};
    CHECK(ui::dead_end_sentence(tr, shortage) ==
          "The rings want more of one colour than there is: blue.");
    CHECK(
        ui::unwinnable_sentence(tr, shortage) ==
        "The rings want more of one colour than there is: blue. They want 2 and the balls hold 1.");

    const solve::Cause ring{solve::CauseKind::unreachable_ring, Colour::green, cell_of("c2")};
    CHECK(ui::dead_end_sentence(tr, ring) == "This ring can’t get its colour now: green.");
    CHECK(ui::unwinnable_sentence(tr, ring) == "The ring on c2 can’t get its colour: green.");
}

} // namespace chimp::test
