#include "chimp/modes/colour_words.hpp"
#include "support/catch.hpp"

namespace chimp::test {

TEST_CASE("a board's colour words are read in the language that knows most of them") {
    using sort::Labels;
    CHECK(modes::in_english({"ROT", "grün", "x", "lila"}) == Labels{"red", "green", "x", "purple"});
    CHECK(modes::in_english({"rojo", "lila"}) == Labels{"red", "lavender"});
    CHECK(modes::in_english({"Красный", "жёлтый"}) == Labels{"red", "yellow"});
    CHECK(modes::in_english({"赤", "青", "緑"}) == Labels{"red", "blue", "green"});
    CHECK(modes::in_english({"红", "蓝", "青"}) == Labels{"red", "blue", "cyan"});
    CHECK(modes::in_english({"rose", "Red", "B"}) == Labels{"rose", "Red", "B"});
}

} // namespace chimp::test
