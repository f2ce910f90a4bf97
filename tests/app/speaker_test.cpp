#include "speaker.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using ui::Cue;
using ui::Scene;

/// With the default volumes, and its music started at time 0.
struct PlayingSpeaker : app::Speaker {
    explicit PlayingSpeaker(bool is_server_up = true) : Speaker([=] { return is_server_up; }) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        set_volume(70);
        set_music_volume(60);
        follow_music(Scene::forest, true, 0);
    }

    /// Waits for the audio thread.
    bool music_becomes(bool heard) const {
        for (int waited = 0; waited < 4000 && is_music_heard() != heard; ++waited) {
            SDL_Delay(5);
        }
        return is_music_heard() == heard;
    }
};

/// SDL's events name an open device by its id, and any other by 0.
constexpr Uint32 open_device = 2;

SDL_Event device_event(Uint32 type, Uint32 device) {
    SDL_Event event{};
    event.adevice = {.type = type, .which = device};
    return event;
}

} // namespace

TEST_CASE("the speaker holds the device only while it is wanted") {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    app::Speaker speaker;
    speaker.set_volume(0);
    speaker.play({Cue::win}, 0);
    CHECK_FALSE(speaker.is_open());

    speaker.set_volume(70);
    speaker.play({Cue::win}, 1);
    CHECK(speaker.is_open());
    CHECK(speaker.rests_at(true) == 31);
    CHECK(speaker.rests_at(false) == 3);

    speaker.rest();
    CHECK_FALSE(speaker.is_open());
    CHECK(speaker.rests_at(true) == ui::never);
}

TEST_CASE("an audio device may be absent, come, go and come again") {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "absent", SDL_HINT_OVERRIDE);
    app::Speaker speaker;
    const auto plays_after = [&](Uint32 change) {
        speaker.notice(device_event(change, open_device));
        const bool kept = speaker.is_open();
        speaker.play({Cue::click}, 0);
        return !kept && speaker.is_open();
    };
    speaker.set_volume(70);
    speaker.play({Cue::click}, 0);
    CHECK_FALSE(speaker.is_open());

    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    CHECK(plays_after(SDL_AUDIODEVICEADDED));
    CHECK(plays_after(SDL_AUDIODEVICEREMOVED));
}

TEST_CASE("music holds the device until it is turned off or the window is hidden", "[threads]") {
    PlayingSpeaker speaker;
    REQUIRE(speaker.music_becomes(true));
    speaker.follow_music(Scene::falls, true, 50);
    CHECK(speaker.rests_at(true) == ui::never);

    bool visible = true;
    SECTION("muted") {
        speaker.set_volume(0);
    }
    SECTION("turned down") {
        speaker.set_music_volume(0);
    }
    SECTION("hidden") {
        visible = false;
    }
    speaker.follow_music(Scene::falls, visible, 100);
    speaker.follow_music(Scene::falls, visible, 101);
    CHECK(speaker.rests_at(visible) > 100 + sound::Music::fade_seconds);
    CHECK(speaker.rests_at(visible) < 102);
    CHECK(speaker.music_becomes(false));

    speaker.rest();
    speaker.follow_music(Scene::falls, visible, 103);
    CHECK_FALSE(speaker.is_open());
}

TEST_CASE("music moves to another device, but not over and over", "[threads]") {
    PlayingSpeaker speaker;
    speaker.notice(device_event(SDL_AUDIODEVICEREMOVED, open_device));
    speaker.follow_music(Scene::forest, true, 0.1);
    CHECK_FALSE(speaker.is_open());
    speaker.follow_music(Scene::forest, true, 2);
    CHECK(speaker.music_becomes(true));
}

TEST_CASE("unplugging an output that is not in use leaves the music playing", "[threads]") {
    PlayingSpeaker speaker;
    REQUIRE(speaker.music_becomes(true));
    speaker.notice(device_event(SDL_AUDIODEVICEREMOVED, 0));
    CHECK(speaker.is_music_heard());
}

TEST_CASE("the device is let go when no output works, though no event names it", "[threads]") {
    PlayingSpeaker speaker(false);
    speaker.notice(device_event(SDL_AUDIODEVICEREMOVED, 0));
    CHECK_FALSE(speaker.is_open());
    CHECK(speaker.reopens_at() == 1);
}

TEST_CASE("music waits a while for a sound server that is restarting", "[threads]") {
    PlayingSpeaker speaker;
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "absent", SDL_HINT_OVERRIDE);
    speaker.notice(device_event(SDL_AUDIODEVICEREMOVED, open_device));
    const auto wake = [&] { speaker.follow_music(Scene::forest, true, speaker.reopens_at()); };
    for (int tries = 0; tries < 5; ++tries) {
        wake();
    }
    REQUIRE_FALSE(speaker.is_open());
    REQUIRE(speaker.reopens_at() == 6);

    SECTION("it comes back, with no event to say so") {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        wake();
        CHECK(speaker.music_becomes(true));
    }
    SECTION("it stays away") {
        for (int tries = 0; tries < 25; ++tries) {
            wake();
        }
    }
    CHECK(speaker.reopens_at() == ui::never);
}

} // namespace chimp::test
