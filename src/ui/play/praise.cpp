#include "play/praise.hpp"

#include "chimp/deal/random.hpp"

#include <array>

namespace chimp::ui {
namespace {

constexpr std::array praise_for_solving{
    Praise{i18n::message("Solved!"), Antic::hop},
    Praise{i18n::message("Well done!"), Antic::clap},
    Praise{i18n::message("You got there!"), Antic::hop},
    Praise{i18n::message("That does it!"), Antic::clap},
};

constexpr std::array praise_for_par{
    Praise{i18n::message("Perfect!"), Antic::hop},
    Praise{i18n::message("Spot on!"), Antic::clap},
    Praise{i18n::message("Not a move wasted!"), Antic::dance},
    Praise{i18n::message("Beautifully done!"), Antic::dance},
    Praise{i18n::message("Ooh ooh, aah aah!"), Antic::drum},
};

constexpr std::array praise_for_hard_banana{
    Praise{i18n::message("Magnificent!"), Antic::somersault},
    Praise{i18n::message("I’m going bananas!"), Antic::somersault},
    Praise{i18n::message("Tell the whole jungle!"), Antic::somersault},
};

} // namespace

Praise praise_for(Feat feat, std::string_view board_code, int moves) {
    deal::Random random(static_cast<deal::Seed>(moves));
    for (const char letter : board_code) {
        random = deal::Random(random.next(), static_cast<unsigned char>(letter));
    }
    if (feat == Feat::first_hard_banana) {
        return random.pick(praise_for_hard_banana);
    }
    return feat == Feat::par ? random.pick(praise_for_par) : random.pick(praise_for_solving);
}

} // namespace chimp::ui
