#include "audio_device.hpp"

#include "chimp/sound/volume.hpp"

#include <algorithm>
#include <random>
#include <string_view>

namespace chimp::app {
namespace {

/// A device that fails as soon as it is opened must not keep the loop busy.
constexpr ui::Seconds reopen_interval = 1;

bool can_open_output(int index) {
    const char* const name = SDL_GetAudioDeviceName(index, 0);
    const SDL_AudioSpec wanted{.freq = sound::sample_rate, .format = AUDIO_S16SYS, .channels = 1};
    const SDL_AudioDeviceID device =
        name != nullptr ? SDL_OpenAudioDevice(name, 0, &wanted, nullptr, 0) : 0;
    if (device != 0) {
        SDL_CloseAudioDevice(device);
    }
    return device != 0;
}

} // namespace

bool can_open_any_output() {
    for (int index = 0, count = SDL_GetNumAudioDevices(0); index < count; ++index) {
        if (can_open_output(index)) {
            return true;
        }
    }
    return false;
}

using ui::Seconds;

void AudioDevice::set_volume(int volume) {
    // A low volume must not round down to silence, so it gets at least the mixer's lowest step.
    gain_ = volume > 0 ? std::max(sound::volume_to_gain(volume), 1.0 / SDL_MIX_MAXVOLUME) : 0;
}

void AudioDevice::update_music(ui::Scene scene, bool window_visible, Seconds now) {
    constexpr Seconds time_to_fall_silent = sound::Music::fade_seconds + 0.5;
    const double gain = gain_ * sound::volume_to_gain(music_volume_);
    const bool wanted = gain > 0 && window_visible && !focus_lost_;
    music_ends_at_ = wanted ? ui::never : std::min(music_ends_at_, now + time_to_fall_silent);
    if (now >= reopens_at()) {
        open(now);
    }
    if (music_) {
        music_->set_scene(scene);
        music_->set_gain(gain);
        music_->set_playing(wanted);
    }
}

void AudioDevice::prepare_to_play(Seconds now) {
    if (gain_ > 0) {
        used_at_ = now;
        open(now);
    }
}

void AudioDevice::play(const ui::Sound& sound, Seconds now) {
    prepare_to_play(now);
    if (mixer_ && gain_ > 0) {
        mixer_->play(sound, gain_);
    }
}

void AudioDevice::handle_event(const SDL_Event& event) {
    if (mixer_ && loses_open_device(event)) {
        constexpr int retries = 30;
        mixer_.reset();
        retries_left_ = retries;
    }
    const bool focus_gained = is_window_event(event, SDL_WINDOWEVENT_FOCUS_GAINED);
    if (focus_gained || is_window_event(event, SDL_WINDOWEVENT_FOCUS_LOST)) {
        focus_lost_ = !focus_gained;
    }
    // A player who comes back to the window may have fixed the sound meanwhile.
    if (focus_gained || (event.type == SDL_AUDIODEVICEADDED && has_new_outputs())) {
        should_try_open_ = true;
    }
}

Seconds AudioDevice::closes_at(bool window_visible) const {
    constexpr Seconds longest_sound = 2;
    constexpr Seconds idle_timeout = 30;
    // SDL's disk driver would overwrite its recording if the device were opened again.
    if (!mixer_ || std::string_view(SDL_GetCurrentAudioDriver()) == "disk") {
        return ui::never;
    }
    return std::max(music_ends_at_, used_at_ + (window_visible ? idle_timeout : longest_sound));
}

Seconds AudioDevice::reopens_at() const {
    const bool is_waiting =
        !mixer_ && music_ends_at_ == ui::never && (should_try_open_ || retries_left_ > 0);
    return is_waiting ? opened_at_ + reopen_interval : ui::never;
}

/// SDL gives a removed device's id only if the device is open. But sdl2-compat gives no id when the
/// sound server has gone, and may still list outputs, so the only test is to try opening them.
bool AudioDevice::loses_open_device(const SDL_Event& event) const {
    return event.type == SDL_AUDIODEVICEREMOVED && event.adevice.iscapture == 0 &&
           (event.adevice.which != 0 || !any_output_works_());
}

/// Each start of SDL's audio announces the old outputs again, which is no reason to try again.
bool AudioDevice::has_new_outputs() const {
    return !subsystem_ || !subsystem_->running() || SDL_GetNumAudioDevices(0) != outputs_tried_;
}

void AudioDevice::open(Seconds now) {
    const bool is_retry_due = retries_left_ > 0 && now >= opened_at_ + reopen_interval;
    if (mixer_ || !(should_try_open_ || is_retry_due)) {
        return;
    }
    opened_at_ = now;
    if (!music_) {
        music_ = std::make_unique<sound::Music>(std::random_device()());
    }
    // sdl2-compat connects to the sound server only when its audio starts, so start it afresh.
    subsystem_.emplace(SDL_INIT_AUDIO);
    outputs_tried_ = SDL_GetNumAudioDevices(0);
    // Asking ALSA for a device when it has none fills the terminal with complaints.
    if (subsystem_->running() && outputs_tried_ != 0 && !mixer_.emplace(*music_).is_open()) {
        mixer_.reset();
    }
    should_try_open_ = is_open();
    retries_left_ = is_open() ? 0 : std::max(retries_left_ - 1, 0);
    if (is_open()) {
        // Keep to this driver, or SDL would bypass a restarting server and seize its sound card.
        SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
    }
}

} // namespace chimp::app
