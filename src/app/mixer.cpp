#include "mixer.hpp"

#include "chimp/sound/score.hpp"

#include <algorithm>

namespace chimp::app {
namespace {

constexpr int buffer_samples = 1024;
constexpr int mixer_channels = 24;
static_assert(2 * buffer_samples <= sound::Limiter::max_latency);

void SDLCALL count_samples(void* played, Uint8* /*stream*/, int bytes) {
    *static_cast<std::atomic<std::int64_t>*>(played) += bytes / int{sizeof(std::int16_t)};
}

void SDLCALL fill_with_music(void* music, Uint8* stream, int bytes) {
    static_cast<sound::Music*>(music)->render(
        {reinterpret_cast<std::int16_t*>(stream),
         static_cast<std::size_t>(bytes) / sizeof(std::int16_t)});
}

} // namespace

// The last argument forbids changes of format, so SDL converts to whatever the device needs.
Mixer::Mixer(sound::Music& music)
    : music_(music), open_(Mix_OpenAudioDevice(sound::sample_rate, AUDIO_S16SYS, 1, buffer_samples,
                                               nullptr, 0) == 0) {
    if (open_) {
        Mix_AllocateChannels(mixer_channels);
        Mix_SetPostMix(count_samples, &samples_played_);
        music_.start_from_silence();
        Mix_HookMusic(fill_with_music, &music_);
    }
}

Mixer::~Mixer() {
    if (open_) {
        silence_music();
        Mix_HookMusic(nullptr, nullptr);
        Mix_SetPostMix(nullptr, nullptr);
        clips_.clear();
        Mix_CloseAudio();
    }
}

/// Closing in the middle of a note would click. The wait has a limit, as the device may be gone.
void Mixer::silence_music() {
    constexpr int longest_wait_ms = 200;
    constexpr int poll_ms = 5;
    music_.set_gain(0);
    for (int waited = 0; waited < longest_wait_ms && !music_.is_silent(); waited += poll_ms) {
        SDL_Delay(poll_ms);
    }
}

void Mixer::play(const ui::Sound& sound, double gain) {
    const int channel = Mix_GroupAvailable(-1);
    if (channel < 0) {
        return;
    }
    const Clip& clip = clip_for(sound);
    const double limited_gain =
        limiter_.add_sound(clip.samples, gain, samples_played_, music_.gain() * sound::Music::peak);
    Mix_Volume(channel, static_cast<int>(limited_gain * MIX_MAX_VOLUME));
    Mix_PlayChannel(channel, clip.chunk.get(), 0);
}

const Mixer::Clip& Mixer::clip_for(const ui::Sound& sound) {
    if (const auto made = std::ranges::find(clips_, sound, &Clip::sound); made != clips_.end()) {
        return *made;
    }
    Clip& clip = clips_.emplace_back(Clip{sound, sound::synthesize(sound::phrase_for(sound))});
    clip.chunk.reset(
        Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(clip.samples.data()),
                          static_cast<Uint32>(clip.samples.size() * sizeof(std::int16_t))));
    return clip;
}

} // namespace chimp::app
