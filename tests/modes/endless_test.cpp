#include "chimp/deal/signature.hpp"
#include "chimp/modes/endless.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <algorithm>

namespace chimp::test {

TEST_CASE("Endless does not tell the same story again within six levels") {
    const Scratch folder;
    files::Progress progress(folder.path());
    const std::atomic<bool> cancelled = false;
    std::vector<deal::LevelSignature> told;
    for (deal::Seed level = 1; level <= 6; ++level) {
        // The level's number is added to the seed, so each would be the very same deal.
        const i18n::Translator english;
        const modes::Profile profile{.progress = progress, .tr = english, .seed = 10 - level};
        const auto pending = modes::new_endless_round(profile, deal::Difficulty::easy);
        const modes::Round round = std::get<modes::PendingRound>(pending).deal(cancelled).value();
        const deal::LevelSignature story =
            deal::signature_of(std::get<Puzzle>(round.board)).value();
        CHECK(std::ranges::count(told, story) == 0);
        told.push_back(story);
        progress.set_bookmark(round.bookmark);
    }
}

} // namespace chimp::test
