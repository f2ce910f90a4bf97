#include "speaker.hpp"

#include "chimp/files/settings.hpp"

#include <algorithm>
#include <random>
#include <string_view>

namespace chimp::app {
namespace {

/// The square makes equal steps sound about equal.
double gain_of(int volume) {
    const double share = static_cast<double>(volume) / files::max_volume;
    return share * share;
}

/// A device that fails as soon as it is opened must not keep the loop busy.
constexpr ui::Seconds between_openings = 1;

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

void Speaker::set_volume(int volume) {
    // The mixer's quietest step is still heard.
    gain_ = volume > 0 ? std::max(gain_of(volume), 1.0 / MIX_MAX_VOLUME) : 0;
}

void Speaker::set_music_volume(int volume) {
    music_share_ = gain_of(volume);
}

void Speaker::follow_music(ui::Scene scene, bool window_visible, Seconds now) {
    constexpr Seconds time_to_fall_silent = sound::Music::fade_seconds + 0.5;
    const double gain = gain_ * music_share_;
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

void Speaker::prepare(Seconds now) {
    if (gain_ > 0) {
        used_at_ = now;
        open(now);
    }
}

void Speaker::play(const ui::Sound& sound, Seconds now) {
    prepare(now);
    if (mixer_ && gain_ > 0) {
        mixer_->play(sound, gain_);
    }
}

void Speaker::notice(const SDL_Event& event) {
    if (mixer_ && loses_open_device(event)) {
        constexpr int retries = 30;
        mixer_.reset();
        retries_left_ = retries;
    }
    if (is_window_event(event, SDL_WINDOWEVENT_FOCUS_LOST)) {
        focus_lost_ = true;
    }
    const bool focus_gained = is_window_event(event, SDL_WINDOWEVENT_FOCUS_GAINED);
    if (focus_gained) {
        focus_lost_ = false;
    }
    // A player who comes back to the window may have been away mending the sound.
    if (focus_gained || (event.type == SDL_AUDIODEVICEADDED && has_new_outputs())) {
        worth_trying_ = true;
    }
}

Seconds Speaker::rests_at(bool window_visible) const {
    constexpr Seconds longest_sound = 2;
    constexpr Seconds patience = 30;
    // SDL's recorder would start its file afresh on being opened again.
    if (!mixer_ || std::string_view(SDL_GetCurrentAudioDriver()) == "disk") {
        return ui::never;
    }
    return std::max(music_ends_at_, used_at_ + (window_visible ? patience : longest_sound));
}

Seconds Speaker::reopens_at() const {
    const bool is_waiting =
        !mixer_ && music_ends_at_ == ui::never && (worth_trying_ || retries_left_ > 0);
    return is_waiting ? opened_at_ + between_openings : ui::never;
}

/// The event names a device only if it is open. But sdl2-compat names none when the sound server
/// has gone, and may go on listing outputs, so the way to tell is to try them.
bool Speaker::loses_open_device(const SDL_Event& event) const {
    return event.type == SDL_AUDIODEVICEREMOVED && event.adevice.iscapture == 0 &&
           (event.adevice.which != 0 || !any_output_works_());
}

/// Each start of SDL's audio announces the old outputs again, which is no reason to try again.
bool Speaker::has_new_outputs() const {
    return !audio_ || !audio_->running() || SDL_GetNumAudioDevices(0) != outputs_tried_;
}

void Speaker::open(Seconds now) {
    const bool is_retry_due = retries_left_ > 0 && now >= opened_at_ + between_openings;
    if (mixer_ || !(worth_trying_ || is_retry_due)) {
        return;
    }
    opened_at_ = now;
    if (!music_) {
        music_ = std::make_unique<sound::Music>(std::random_device()());
    }
    // sdl2-compat connects to the sound server only when its audio starts, so start it afresh.
    audio_.emplace(SDL_INIT_AUDIO);
    outputs_tried_ = SDL_GetNumAudioDevices(0);
    // Asking ALSA for a device when it has none fills the terminal with complaints.
    if (audio_->running() && outputs_tried_ != 0 && !mixer_.emplace(*music_).is_open()) {
        mixer_.reset();
    }
    worth_trying_ = is_open();
    retries_left_ = is_open() ? 0 : std::max(retries_left_ - 1, 0);
    if (is_open()) {
        // While the server restarts, SDL would otherwise go round it and take its sound card.
        SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
    }
}

} // namespace chimp::app
