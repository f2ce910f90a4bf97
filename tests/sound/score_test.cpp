#include "chimp/sound/limiter.hpp"
#include "chimp/sound/music.hpp"
#include "chimp/sound/score.hpp"
#include "sound/waves.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <complex>
#include <numbers>
#include <set>

namespace chimp::test {
namespace {

using sound::Samples;
using ui::Cue;
using ui::Sound;

Samples samples_of(Sound sound) {
    return sound::synthesize(sound::phrase_for(sound));
}

std::vector<Sound> each_cue(Colour colour) {
    std::vector<Sound> sounds;
    for (int cue = 0; cue <= static_cast<int>(Cue::hoot_curious); ++cue) {
        sounds.push_back({static_cast<Cue>(cue), colour});
    }
    return sounds;
}

/// Returns the magnitude of the sound's Fourier transform at the frequency of a pitch.
double magnitude_at(int pitch, const Samples& samples) {
    const auto rotation =
        std::polar(1.0, 2 * std::numbers::pi * sound::hertz(pitch) / sound::sample_rate);
    std::complex<double> sum;
    for (const std::int16_t sample : samples) {
        sum = sum * rotation + static_cast<double>(sample);
    }
    return std::abs(sum);
}

} // namespace

TEST_CASE("every sound is soft, short and free of clicks") {
    for (const Sound sound : each_cue(GENERATE(Colour::none, Colour::green, Colour::mud))) {
        CAPTURE(sound.cue, sound.colour);
        const Samples samples = samples_of(sound);
        REQUIRE(samples.size() > sound::sample_rate / 50);
        const bool is_fanfare = sound.cue == Cue::win || sound.cue == Cue::chapter;
        CHECK(samples.size() < sound::sample_rate * (is_fanfare ? 2 : 1.1));
        CHECK(peak_level(samples) > full_scale / 20);
        CHECK(peak_level(samples) < full_scale / 2);
        CHECK(samples.front() == 0);
        CHECK(samples.back() == 0);
        CHECK(max_second_difference(samples) < peak_level(samples) / 12);
    }
}

TEST_CASE("every cue has a sound of its own, in the one key") {
    const std::set pentatonic{0, 2, 4, 7, 9};
    std::set<Samples> heard;
    for (const Sound sound : each_cue(Colour::purple)) {
        CAPTURE(sound.cue);
        CHECK(heard.insert(samples_of(sound)).second);
        for (const sound::Note& note : sound::phrase_for(sound).notes) {
            CHECK(pentatonic.contains(note.pitch % 12));
        }
    }
}

TEST_CASE("a colour sounds the notes of its primaries and no other's") {
    constexpr std::array pitches{72, 76, 79, 86, 69};
    const Cue cue = GENERATE(Cue::pick_up, Cue::pop);
    const double one_note = magnitude_at(pitches[0], samples_of({cue, Colour::red}));
    for (const Colour colour : colours) {
        const Samples samples = samples_of({cue, colour});
        for (std::size_t i = 0; i < primaries.size(); ++i) {
            CAPTURE(cue, colour, i);
            const bool is_expected =
                holds(is_mud(colour) ? neutral_part(colour) : colour, primaries[i]);
            CHECK((magnitude_at(pitches[i], samples) > one_note / 4) == is_expected);
        }
    }
}

TEST_CASE("no two notes of a mix are a second or a tritone apart") {
    for (const Colour colour : colours) {
        const auto notes = sound::phrase_for({Cue::pick_up, colour}).notes;
        for (const sound::Note& low : notes) {
            for (const sound::Note& high : notes) {
                const int apart = high.pitch - low.pitch;
                CAPTURE(colour, apart);
                CHECK_FALSE((apart == 2 || apart % 12 == 1 || apart % 12 == 6));
            }
        }
    }
}

TEST_CASE("mud is a low thud") {
    const Samples mud = samples_of({Cue::pop, Colour::mud});
    CHECK(magnitude_at(43, mud) > 10 * magnitude_at(72, mud));
}

TEST_CASE("a ball lands on a higher note the fuller its tube is") {
    const auto pitch_at = [](int step) {
        return sound::phrase_for({.cue = Cue::land, .step = step}).notes.front().pitch;
    };
    for (int step = 1; step < 6; ++step) {
        CHECK(pitch_at(step) > pitch_at(step - 1));
    }
    CHECK(pitch_at(99) == pitch_at(5));
}

TEST_CASE("a pile of sounds never clips, and one alone is not turned down") {
    const Samples pop = samples_of({Cue::pop, Colour::red});
    const std::size_t gap = GENERATE(0, 100, 1024, 3000);
    const double music = GENERATE(0.0, sound::Music::peak);
    constexpr std::size_t count = 20;
    sound::Limiter limiter;
    std::vector<double> mixed(count * gap + pop.size());
    for (std::size_t start = 0, n = 0; n < count; ++n, start += gap) {
        const double gain = limiter.add_sound(pop, 1, static_cast<std::int64_t>(start), music);
        for (std::size_t i = 0; i < pop.size(); ++i) {
            mixed[start + i] += gain * pop[i];
        }
    }
    CHECK(peak_level(mixed) < (1 - music) * full_scale);
    CHECK(limiter.add_sound(pop, 1, sound::sample_rate * 10, music) == 1);
}

} // namespace chimp::test
