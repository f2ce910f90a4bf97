#include "chimp/sound/music.hpp"

#include "sequencer.hpp"
#include "signal.hpp"

#include <limits>

namespace chimp::sound {
namespace {

static_assert(std::atomic<float>::is_always_lock_free);

/// Scales a sequencer's output to a fraction of full scale. This value puts the music 12 dB under
/// the effects at the default volumes.
constexpr double music_level = 0.21;

} // namespace

struct Music::TrackMixer {
    struct Track {
        Sequencer sequencer;
        Ramp cross_fade;

        void add_to(std::span<double> wave) {
            std::array<double, block_size> block{};
            sequencer.render(std::span(block).first(wave.size()));
            for (std::size_t i = 0; i < wave.size(); ++i) {
                // The curve keeps the loudness about even through a cross-fade.
                const double level = cross_fade.next();
                wave[i] += block[i] * level * (2 - level);
            }
        }
    };

    std::vector<Track> tracks; ///< One track for each scene, in the order of ui::Scene.
    Ramp gain;
    Ramp fade;

    bool is_silent() const { return gain.is_off() || fade.is_off(); }

    void cross_fade_to(ui::Scene scene, double seconds) {
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            tracks[i].cross_fade.set_target(ui::nth_scene(i) == scene ? 1 : 0, seconds);
        }
    }

    void render_block(std::span<std::int16_t> samples) {
        std::array<double, block_size> wave{};
        for (Track& track : tracks) {
            if (!track.cross_fade.is_off()) {
                track.add_to(std::span(wave).first(samples.size()));
            }
        }
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const double value = wave[i] * music_level * gain.next() * smoothstep(fade.next());
            samples[i] = static_cast<std::int16_t>(std::lround(
                std::clamp(value, -1.0, 1.0) * std::numeric_limits<std::int16_t>::max()));
        }
    }
};

Music::Music(std::uint32_t seed) : mixer_(std::make_unique<TrackMixer>()) {
    SeededRandom seeds(seed);
    mixer_->tracks.reserve(ui::scene_names.size());
    for (std::size_t i = 0; i < ui::scene_names.size(); ++i) {
        mixer_->tracks.push_back({Sequencer(style_of(ui::nth_scene(i)), seeds)});
    }
}

Music::~Music() = default;

void Music::render(std::span<std::int16_t> samples) {
    mixer_->cross_fade_to(scene_, silent_ ? fade_seconds : cross_fade_seconds);
    mixer_->gain.set_target(gain_, gain_seconds);
    mixer_->fade.set_target(playing_ ? 1 : 0, fade_seconds);
    while (!samples.empty() && !mixer_->is_silent()) {
        const std::size_t count = std::min(samples.size(), block_size);
        mixer_->render_block(samples.first(count));
        samples = samples.subspan(count);
    }
    std::ranges::fill(samples, std::int16_t{0});
    if (mixer_->is_silent()) {
        start_from_silence();
    } else {
        silent_ = false;
    }
}

void Music::start_from_silence() {
    mixer_->fade = {};
    // The scene may change during a silence, and then the old one must not be heard again.
    for (TrackMixer::Track& track : mixer_->tracks) {
        track.cross_fade = {};
    }
    silent_ = true;
}

} // namespace chimp::sound
