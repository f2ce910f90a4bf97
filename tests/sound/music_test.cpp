#include "chimp/files/settings.hpp"
#include "chimp/sound/music.hpp"
#include "chimp/sound/score.hpp"
#include "feedback_delay.hpp"
#include "sound/waves.hpp"
#include "support/catch.hpp"
#include "voice.hpp"

#include <numbers>
#include <thread>

namespace chimp::test {
namespace {

using sound::Music;
using ui::Scene;

std::size_t sample_count(double seconds) {
    return static_cast<std::size_t>(seconds * sound::sample_rate);
}

/// Plays the music at full volume, and keeps every sample.
struct Recording {
    Music music{1};
    sound::Samples samples;

    explicit Recording(Scene scene) {
        music.set_scene(scene);
        music.set_gain(1);
        music.set_playing(true);
    }

    /// Returns the new samples, which are rendered in small buffers as a device would ask for them.
    sound::Samples play(double seconds) {
        sound::Samples added(sample_count(seconds));
        for (std::span rest(added); !rest.empty();) {
            const std::size_t count = std::min<std::size_t>(rest.size(), 1000);
            music.render(rest.first(count));
            rest = rest.subspan(count);
        }
        samples.insert(samples.end(), added.begin(), added.end());
        return added;
    }

    /// Fades the music out first, so that the ending is checked too.
    void check_for_clicks_and_clipping() {
        music.set_gain(0);
        play(0.1);
        CHECK(peak_level(samples) < Music::peak * full_scale);
        CHECK(max_second_difference(samples) < peak_level(samples) / 20);
    }
};

/// Returns the median, over all cues, of the level of each one's loudest tenth of a second.
double median_effect_level() {
    std::vector<double> levels;
    for (int cue = 0; cue <= static_cast<int>(ui::Cue::hoot_curious); ++cue) {
        auto samples = synthesize(sound::phrase_for({static_cast<ui::Cue>(cue), Colour::green}));
        samples.resize(samples.size() + sample_count(0.1));
        double loudest = -200;
        for (std::size_t at = 0; at + sample_count(0.1) < samples.size();
             at += sample_count(0.02)) {
            loudest =
                std::max(loudest, rms_decibels(std::span(samples).subspan(at, sample_count(0.1))));
        }
        levels.push_back(loudest);
    }
    std::ranges::sort(levels);
    return levels[levels.size() / 2];
}

} // namespace

TEST_CASE("each scene's music is free of clicks, and some 12 dB under the effects") {
    const double effects = median_effect_level();
    const double share = static_cast<double>(files::Settings{}.music_volume) / files::max_volume;
    for (std::size_t scene = 0; scene < ui::scene_names.size(); ++scene) {
        CAPTURE(ui::scene_names[scene]);
        Recording recording(ui::nth_scene(scene));
        recording.play(1);
        const double level = rms_decibels(recording.play(5)) + 20 * std::log10(share * share);
        CHECK(effects - level > 9);
        CHECK(effects - level < 15);
        recording.check_for_clicks_and_clipping();
    }
}

TEST_CASE("a change of scene is gradual, leaves no gap, and ends in the new scene alone") {
    Recording changed(Scene::forest);
    Recording unchanged(Scene::forest);
    changed.play(2);
    unchanged.play(2);
    changed.music.set_scene(Scene::clouds);
    const sound::Samples first = changed.play(0.002);
    CHECK(std::ranges::equal(first, unchanged.play(0.002),
                             [](int one, int other) { return std::abs(one - other) <= 2; }));
    for (int part = 0; part < 10; ++part) {
        CHECK(rms_decibels(changed.play(Music::cross_fade_seconds / 10)) > -36);
    }

    Recording other(Scene::clouds);
    other.play(0.002);
    for (int part = 0; part < 10; ++part) {
        other.play(Music::cross_fade_seconds / 10);
    }
    CHECK(changed.play(0.5) == other.play(0.5));
    changed.check_for_clicks_and_clipping();
}

TEST_CASE("no burst of changes to the scene, the volume or the focus makes a click") {
    Recording recording(Scene::temple);
    recording.play(1.5);
    for (std::size_t change = 0; change < 40; ++change) {
        recording.music.set_scene(ui::nth_scene(change / 2));
        recording.music.set_gain(change % 5 == 2 ? 0.05 : 1);
        recording.music.set_playing(change % 7 != 3);
        recording.play(0.071);
    }
    recording.check_for_clicks_and_clipping();
}

TEST_CASE("music fades out to true silence, and back in") {
    Recording recording(Scene::clouds);
    recording.play(2);
    recording.music.set_playing(false);
    const double early = rms_decibels(recording.play(Music::fade_seconds * 0.25));
    recording.play(Music::fade_seconds * 0.6);
    CHECK_FALSE(recording.music.is_silent());
    CHECK(rms_decibels(recording.play(Music::fade_seconds * 0.16)) < early - 20);
    CHECK(recording.music.is_silent());
    CHECK(peak_level(recording.play(0.5)) == 0);

    recording.music.set_playing(true);
    CHECK(rms_decibels(recording.play(0.1)) < early - 20);
    recording.play(Music::fade_seconds);
    CHECK(rms_decibels(recording.play(0.5)) > early - 10);
    recording.check_for_clicks_and_clipping();
}

TEST_CASE("music may be changed on one thread while it plays on another", "[threads]") {
    Recording recording(Scene::forest);
    recording.play(1);
    std::atomic<bool> finished = false;
    std::thread device([&] {
        recording.play(0.5);
        finished = true;
    });
    for (std::size_t change = 0; !finished; ++change) {
        recording.music.set_scene(ui::nth_scene(change));
        recording.music.set_gain(change % 2 == 0 ? 0.5 : 1);
        recording.music.set_playing(recording.music.is_silent() || change % 3 != 0);
        std::this_thread::yield();
    }
    device.join();
    CHECK(peak_level(recording.samples) < Music::peak * full_scale);
}

TEST_CASE("a voice plays the sine wave of its pitch") {
    constexpr sound::Patch plain{{{{1, 1, 1e9}}}, 0.01, 0.01};
    std::vector<double> wave(sample_count(1));
    sound::Voice voice({.pitch = 69, .length = 1}, plain);
    voice.add_to(wave);
    CHECK(voice.is_finished());
    for (std::size_t i = sample_count(0.9); i < sample_count(0.901); ++i) {
        const double seconds = static_cast<double>(i + 1) / sound::sample_rate;
        CHECK(std::abs(wave[i] - std::sin(2 * std::numbers::pi * 440 * seconds)) < 1e-6);
    }
}

TEST_CASE("an echo dies away to nothing, without passing through denormal numbers") {
    std::vector<double> wave(sample_count(1));
    wave[0] = 1;
    sound::FeedbackDelay(0.01, 0.5, 0.5).apply(wave);
    CHECK(wave[sample_count(0.01)] > 0.05);
    CHECK(wave.back() == 0);
    CHECK(std::ranges::none_of(wave,
                               [](double value) { return value != 0 && std::abs(value) < 1e-30; }));
}

} // namespace chimp::test
