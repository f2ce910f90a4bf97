#pragma once

#include "chimp/sound/limiter.hpp"
#include "chimp/sound/music.hpp"
#include "chimp/ui/effect.hpp"
#include "sdl.hpp"

#include <SDL_mixer.h>

#include <atomic>
#include <list>

namespace chimp::app {

/// Opens SDL2_mixer on the default device. Only one may exist, and SDL's audio must be running.
class Mixer {
public:
    /// The music plays for as long as the mixer is open, and must outlive it.
    explicit Mixer(sound::Music& music);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    bool is_open() const { return open_; }

    /// The gain is from 0 to 1. If every channel is busy the sound is dropped, since cutting
    /// another one short would click.
    void play(const ui::Sound& sound, double gain);

private:
    struct Clip {
        ui::Sound sound;
        sound::Samples samples;
        SdlPtr<Mix_Chunk, Mix_FreeChunk> chunk; ///< The chunk points into `samples`.
    };

    /// Synthesizes the clip on first use, and caches it.
    const Clip& clip_for(const ui::Sound& sound);

    void silence_music();

    sound::Music& music_;
    bool open_ = false;
    std::atomic<std::int64_t> samples_played_ = 0; ///< The audio thread counts samples here.
    std::list<Clip> clips_;
    sound::Limiter limiter_;
};

} // namespace chimp::app
