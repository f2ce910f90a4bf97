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
    std::optional<app::Mixer> mixer(std::in_place, silent_music);
    REQUIRE(mixer->is_open());

    const ui::Sound pop{ui::Cue::pop};
    sound::Samples halved = sound::synthesize(sound::phrase_for(pop));
    for (std::int16_t& sample : halved) {
        sample /= 2;
    }
    const std::string_view wanted(reinterpret_cast<const char*>(halved.data()),
                                  halved.size() * sizeof(std::int16_t));
    mixer->play(pop, 0.5);
    constexpr std::size_t most_buffered = 32 << 10;
    const auto enough = std::filesystem::file_size(recording) + wanted.size() + most_buffered;
    for (int waited = 0; waited < 400 && std::filesystem::file_size(recording) < enough; ++waited) {
        SDL_Delay(50);
    }
    // On Windows the recording cannot be read until SDL has closed it.
    mixer.reset();
    CHECK(file_bytes(recording).find(wanted) != std::string::npos);
}

} // namespace
} // namespace chimp::test
