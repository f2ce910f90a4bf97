#include "mixer.hpp"

#include <algorithm>

namespace chimp::app {
namespace {

constexpr int buffer_samples = 1024;
static_assert(2 * buffer_samples <= sound::Limiter::max_latency);

} // namespace

Mixer::Mixer(sound::Music& music) : music_(music) {
    const SDL_AudioSpec wanted{
        .freq = sound::sample_rate,
        .format = AUDIO_S16SYS,
        .channels = 1,
        .samples = buffer_samples,
        .callback =
            [](void* mixer, Uint8* stream, int bytes) {
                static_cast<Mixer*>(mixer)->fill(
                    {reinterpret_cast<std::int16_t*>(stream),
                     static_cast<std::size_t>(bytes) / sizeof(std::int16_t)});
            },
        .userdata = this};
    // The last argument forbids changes of format, so SDL converts to whatever the device needs.
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (is_open()) {
        music_.start_from_silence();
        SDL_PauseAudioDevice(device_, 0);
    }
}

Mixer::~Mixer() {
    if (is_open()) {
        silence_music();
        SDL_CloseAudioDevice(device_);
    }
}

/// The limiter has left room for every sound, so adding them one by one does not clip.
void Mixer::fill(std::span<std::int16_t> samples) {
    music_.render(samples);
    for (Channel& channel : channels_) {
        const auto next = channel.unplayed.first(std::min(samples.size(), channel.unplayed.size()));
        if (!next.empty()) {
            SDL_MixAudioFormat(reinterpret_cast<Uint8*>(samples.data()),
                               reinterpret_cast<const Uint8*>(next.data()), AUDIO_S16SYS,
                               static_cast<Uint32>(next.size_bytes()), channel.volume);
            channel.unplayed = channel.unplayed.subspan(next.size());
        }
    }
    samples_played_ += std::ssize(samples);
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
    const sound::Samples& samples = clips_.samples_of(sound);
    SDL_LockAudioDevice(device_);
    const auto idle = std::ranges::find_if(
        channels_, [](const Channel& channel) { return channel.unplayed.empty(); });
    SDL_UnlockAudioDevice(device_);
    if (idle == channels_.end()) {
        return;
    }
    const double limited_gain =
        limiter_.add_sound(samples, gain, samples_played_, music_.gain() * sound::Music::peak);
    SDL_LockAudioDevice(device_);
    *idle = {samples, static_cast<int>(limited_gain * SDL_MIX_MAXVOLUME)};
    SDL_UnlockAudioDevice(device_);
}

} // namespace chimp::app
