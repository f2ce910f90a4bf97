#include "board/cause_words.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("a cause is worded for the player, and for the designer") {
    const i18n::Translator tr;
    const solve::LossCause shortage{Colour::blue, std::nullopt, 2, 1};
    CHECK(ui::dead_end_sentence(tr, shortage) ==
          "The rings want more of a colour than there is. Missing: blue");
    CHECK(ui::unwinnable_sentence(tr, shortage) ==
          "The rings want 2 of a colour, but the balls hold 1. Missing: blue");

    const solve::LossCause ring{Colour::green, cell_of("c2")};
    CHECK(ui::dead_end_sentence(tr, ring) == "This ring can’t get its colour now. Needs: green");
    CHECK(ui::unwinnable_sentence(tr, ring) == "The ring on c2 can’t get its colour. Needs: green");
}

} // namespace chimp::test
