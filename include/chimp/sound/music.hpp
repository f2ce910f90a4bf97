#pragma once

#include "chimp/ui/scene.hpp"

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>

namespace chimp::sound {

/// Synthesizes each scene's music and ambience in real time. One thread may call render() while
/// another calls the setters. Every change is gradual, and the music pauses while it is silent.
class Music {
public:
    /// The seed decides how the tunes vary. The music starts silent.
    explicit Music(std::uint32_t seed);
    ~Music();

    void set_scene(ui::Scene scene) { scene_ = scene; }

    /// The gain is from 0 to 1. The music ramps to it over `gain_seconds`.
    void set_gain(double gain) { gain_ = static_cast<float>(gain); }
    double gain() const { return gain_; }

    /// Fades the music in or out over `fade_seconds`.
    void set_playing(bool playing) { playing_ = playing; }

    /// Fills the buffer with the next samples. It neither allocates nor locks.
    void render(std::span<std::int16_t> samples);

    /// Returns true if the last buffer ended in silence, so that stopping now would not click.
    bool is_silent() const { return silent_; }

    /// Restarts the fade-in, for a newly opened device. It must not be called during render().
    void start_from_silence();

    static constexpr double gain_seconds = 0.06;
    static constexpr double fade_seconds = 1.2;
    static constexpr double cross_fade_seconds = 2.5;

    /// At a gain of 1, the music needs this fraction of full scale as headroom.
    static constexpr double peak = 0.4;

private:
    struct TrackMixer;

    std::unique_ptr<TrackMixer> mixer_; ///< Only the audio thread uses this.
    std::atomic<ui::Scene> scene_ = ui::Scene::forest;
    std::atomic<float> gain_ = 0;
    std::atomic<bool> playing_ = false;
    std::atomic<bool> silent_ = true;
};

} // namespace chimp::sound
