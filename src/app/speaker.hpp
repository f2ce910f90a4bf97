#pragma once

#include "chimp/ui/view.hpp"
#include "mixer.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace chimp::app {

/// True if one of the outputs that SDL lists can really be opened.
bool can_open_any_output();

/// Plays sounds and music if there is a device to play them on. It holds the device only while
/// there is music or the player is active, because an open one costs time and keeps the machine
/// awake even when it is silent.
class Speaker {
public:
    explicit Speaker(std::function<bool()> any_output_works = can_open_any_output)
        : any_output_works_(std::move(any_output_works)) {}

    /// From 0, which is silence, to files::max_volume.
    void set_volume(int volume);

    /// On the same scale, as a share of the volume.
    void set_music_volume(int volume);

    /// Keeps the scene's music playing, unless the window is hidden or has lost the focus. To be
    /// called whenever any of that, or a volume, may have changed.
    void follow_music(ui::Scene scene, bool window_visible, ui::Seconds now);

    /// Opens the device now, so that the next sound will not be late.
    void prepare(ui::Seconds now);

    void play(const ui::Sound& sound, ui::Seconds now);

    /// Follows devices as they come and go, and the window's focus.
    void notice(const SDL_Event& event);

    /// When to let go of the device. Behind a hidden window, that is as soon as it is quiet.
    ui::Seconds rests_at(bool window_visible) const;
    void rest() { mixer_.reset(); }

    /// When follow_music() should be called again, for music that is waiting for a device.
    ui::Seconds reopens_at() const;

    bool is_open() const { return mixer_.has_value(); }
    bool is_music_heard() const { return mixer_ && !music_->is_silent(); }

private:
    void open(ui::Seconds now);
    bool loses_open_device(const SDL_Event& event) const;
    bool has_new_outputs() const;

    std::function<bool()> any_output_works_;
    std::optional<Subsystem> audio_;
    std::unique_ptr<sound::Music> music_; ///< Made with the first mixer, and outlives each.
    std::optional<Mixer> mixer_;
    double gain_ = 0;
    double music_share_ = 0;
    ui::Seconds used_at_ = -ui::never;
    ui::Seconds opened_at_ = -ui::never;
    ui::Seconds music_ends_at_ = -ui::never; ///< Never, while it is wanted.
    bool focus_lost_ = false;  ///< Not SDL's flag, as some systems never give a window the focus.
    bool worth_trying_ = true; ///< False from a failure until something has changed.
    int outputs_tried_ = 0;    ///< How many outputs there were at the last attempt to open one.
    int retries_left_ = 0;     ///< A sound server that has gone is given some time to come back.
};

} // namespace chimp::app
