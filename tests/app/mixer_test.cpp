#include "chimp/files/path.hpp"
#include "chimp/sound/score.hpp"
#include "mixer.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

TEST_CASE("a sound reaches the device whole, at its gain", "[threads]") {
    const Scratch scratch;
    const std::filesystem::path recording = scratch / "sound.raw";
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_DISKAUDIOFILE", files::to_text(recording).c_str(), 1);
    const app::Subsystem audio(SDL_INIT_AUDIO);
    sound::Music silent_music(1);
    app::Mixer mixer(silent_music);
    REQUIRE(mixer.is_open());

    const ui::Sound pop{ui::Cue::pop};
    sound::Samples halved = sound::synthesize(sound::phrase_for(pop));
    for (std::int16_t& sample : halved) {
        sample /= 2;
    }
    const std::string_view wanted(reinterpret_cast<const char*>(halved.data()),
                                  halved.size() * sizeof(std::int16_t));
    const auto was_played = [&] { return file_bytes(recording).find(wanted) != std::string::npos; };
    mixer.play(pop, 0.5);
    for (int waited = 0; waited < 400 && !was_played(); ++waited) {
        SDL_Delay(50);
    }
    CHECK(was_played());
}

} // namespace
} // namespace chimp::test
