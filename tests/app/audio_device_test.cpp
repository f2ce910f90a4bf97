#include "audio_device.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using ui::Cue;
using ui::Scene;

/// This device has the default volumes, and its music starts at time 0.
struct PlayingDevice : app::AudioDevice {
    explicit PlayingDevice(bool is_server_up = true) : AudioDevice([=] { return is_server_up; }) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        set_volume(70);
        set_music_volume(60);
        update_music(Scene::forest, true, 0);
    }
};

/// Waits for the audio thread to make the music audible or silent. Returns false on a timeout.
bool music_becomes(const app::AudioDevice& audio, bool audible) {
    for (int waited = 0; waited < 4000 && audio.is_music_audible() != audible; ++waited) {
        SDL_Delay(5);
    }
    return audio.is_music_audible() == audible;
}

/// SDL's events name an open device by its id, and any other by 0.
constexpr Uint32 open_device = 2;

SDL_Event device_event(Uint32 type, Uint32 device) {
    SDL_Event event{};
    event.adevice = {.type = type, .which = device};
    return event;
}

} // namespace

TEST_CASE("the audio device is open only while it is wanted") {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    app::AudioDevice audio;
    audio.set_volume(0);
    audio.play({Cue::win}, 0);
    CHECK_FALSE(audio.is_open());

    audio.set_volume(70);
    audio.play({Cue::win}, 1);
    CHECK(audio.is_open());
    CHECK(audio.closes_at(true) == 31);
    CHECK(audio.closes_at(false) == 3);

    audio.close();
    CHECK_FALSE(audio.is_open());
    CHECK(audio.closes_at(true) == ui::never);
}

TEST_CASE("an audio device may be absent, come, go and come again") {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "absent", SDL_HINT_OVERRIDE);
    app::AudioDevice audio;
    const auto plays_after = [&](Uint32 change) {
        audio.handle_event(device_event(change, open_device));
        const bool kept = audio.is_open();
        audio.play({Cue::click}, 0);
        return !kept && audio.is_open();
    };
    audio.set_volume(70);
    audio.play({Cue::click}, 0);
    CHECK_FALSE(audio.is_open());

    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    CHECK(plays_after(SDL_AUDIODEVICEADDED));
    CHECK(plays_after(SDL_AUDIODEVICEREMOVED));
}

TEST_CASE("music holds the device until it is turned off or the window is hidden", "[threads]") {
    PlayingDevice audio;
    REQUIRE(music_becomes(audio, true));
    audio.update_music(Scene::falls, true, 50);
    CHECK(audio.closes_at(true) == ui::never);

    bool visible = true;
    SECTION("muted") {
        audio.set_volume(0);
    }
    SECTION("turned down") {
        audio.set_music_volume(0);
    }
    SECTION("hidden") {
        visible = false;
    }
    audio.update_music(Scene::falls, visible, 100);
    audio.update_music(Scene::falls, visible, 101);
    CHECK(audio.closes_at(visible) > 100 + sound::Music::fade_seconds);
    CHECK(audio.closes_at(visible) < 102);
    CHECK(music_becomes(audio, false));

    audio.close();
    audio.update_music(Scene::falls, visible, 103);
    CHECK_FALSE(audio.is_open());
}

TEST_CASE("music moves to another device, but not over and over", "[threads]") {
    PlayingDevice audio;
    audio.handle_event(device_event(SDL_AUDIODEVICEREMOVED, open_device));
    audio.update_music(Scene::forest, true, 0.1);
    CHECK_FALSE(audio.is_open());
    audio.update_music(Scene::forest, true, 2);
    CHECK(music_becomes(audio, true));
}

TEST_CASE("unplugging an output that is not in use leaves the music playing", "[threads]") {
    PlayingDevice audio;
    REQUIRE(music_becomes(audio, true));
    audio.handle_event(device_event(SDL_AUDIODEVICEREMOVED, 0));
    CHECK(audio.is_music_audible());
}

TEST_CASE("the device is let go when no output works, though no event names it", "[threads]") {
    PlayingDevice audio(false);
    audio.handle_event(device_event(SDL_AUDIODEVICEREMOVED, 0));
    CHECK_FALSE(audio.is_open());
    CHECK(audio.reopens_at() == 1);
}

TEST_CASE("music waits a while for a sound server that is restarting", "[threads]") {
    PlayingDevice audio;
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "absent", SDL_HINT_OVERRIDE);
    audio.handle_event(device_event(SDL_AUDIODEVICEREMOVED, open_device));
    const auto wake = [&] { audio.update_music(Scene::forest, true, audio.reopens_at()); };
    for (int tries = 0; tries < 5; ++tries) {
        wake();
    }
    REQUIRE_FALSE(audio.is_open());
    REQUIRE(audio.reopens_at() == 6);

    SECTION("it comes back, with no event to say so") {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        wake();
        CHECK(music_becomes(audio, true));
    }
    SECTION("it stays away") {
        for (int tries = 0; tries < 25; ++tries) {
            wake();
        }
    }
    CHECK(audio.reopens_at() == ui::never);
}

} // namespace chimp::test
