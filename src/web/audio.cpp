#include "audio.hpp"

#include "chimp/sound/volume.hpp"

#include <random>
#include <utility>

namespace chimp::web {

Audio::Audio(Value speaker) : speaker_(std::move(speaker)), music_(std::random_device()()) {
    music_.set_gain(1);
    music_.set_playing(true);
}

void Audio::follow(const files::Settings& settings) {
    gain_ = settings.muted ? 0 : sound::volume_to_gain(settings.volume);
    const double music_gain = gain_ * sound::volume_to_gain(settings.music_volume);
    if (std::exchange(music_gain_, music_gain) != music_gain) {
        speaker_.call<void>("setMusicGain", music_gain);
    }
}

void Audio::play(const ui::Sound& sound) {
    if (gain_ == 0 || !speaker_["isOpen"].as<bool>()) {
        return;
    }
    const sound::Samples& samples = clips_.samples_of(sound);
    const auto played =
        static_cast<std::int64_t>(speaker_["time"].as<double>() * sound::sample_rate);
    const double gain =
        limiter_.add_sound(samples, gain_, played, music_gain_ * sound::Music::peak);
    speaker_.call<void>("play", view_of(std::span(samples)), gain);
}

Value Audio::render_music(std::size_t count) {
    music_samples_.resize(count);
    music_.render(music_samples_);
    return view_of<std::int16_t>(music_samples_);
}

} // namespace chimp::web
