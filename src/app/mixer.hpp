#pragma once

#include "chimp/sound/clips.hpp"
#include "chimp/sound/limiter.hpp"
#include "chimp/sound/music.hpp"
#include "chimp/ui/effect.hpp"
#include "sdl.hpp"

#include <array>
#include <atomic>

namespace chimp::app {

/// Opens the default device, and plays sounds over the music. SDL's audio must be running.
class Mixer {
public:
    /// The music plays for as long as the mixer is open, and must outlive it.
    explicit Mixer(sound::Music& music);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    bool is_open() const { return device_ != 0; }

    /// The gain is from 0 to 1. If every channel is busy the sound is dropped, since cutting
    /// another one short would click.
    void play(const ui::Sound& sound, double gain);

private:
    struct Channel {
        std::span<const std::int16_t> unplayed;
        int volume = 0;
    };

    /// The audio thread calls this for the next samples.
    void fill(std::span<std::int16_t> samples);

    void silence_music();

    sound::Music& music_;
    std::array<Channel, 24> channels_; ///< Other threads must lock the device to use these.
    std::atomic<std::int64_t> samples_played_ = 0; ///< The audio thread counts samples here.
    sound::Clips clips_;
    sound::Limiter limiter_;
    SDL_AudioDeviceID device_ = 0;
};

} // namespace chimp::app
