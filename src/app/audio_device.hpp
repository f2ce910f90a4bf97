#pragma once

#include "chimp/ui/view.hpp"
#include "mixer.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace chimp::app {

bool can_open_any_output();

/// Plays sounds and music on the default output, if there is one. The device is open only while
/// there is music or the player is active, because an open one uses the processor and keeps the
/// machine awake even when it is silent.
class AudioDevice {
public:
    explicit AudioDevice(std::function<bool()> any_output_works = can_open_any_output)
        : any_output_works_(std::move(any_output_works)) {}

    /// The volume is from 0, which is silence, to files::max_volume.
    void set_volume(int volume);

    /// The music's volume has the same range, and is applied on top of the main volume.
    void set_music_volume(int volume) { music_volume_ = volume; }

    /// Keeps the scene's music playing, unless the window is hidden or has lost the focus. Call it
    /// whenever the scene, the window's state or a volume may have changed.
    void update_music(ui::Scene scene, bool window_visible, ui::Seconds now);

    /// Opens the device now, so that the next sound will not be late.
    void prepare_to_play(ui::Seconds now);

    void play(const ui::Sound& sound, ui::Seconds now);

    /// Tracks outputs as they are added and removed, and the window's focus.
    void handle_event(const SDL_Event& event);

    /// Returns when to call close(). If the window is hidden, that is as soon as all is quiet.
    ui::Seconds closes_at(bool window_visible) const;
    void close() { mixer_.reset(); }

    /// Returns when to call update_music() again, if the music is waiting for a device.
    ui::Seconds reopens_at() const;

    bool is_open() const { return mixer_.has_value(); }
    bool is_music_audible() const { return is_open() && !music_->is_silent(); }

private:
    void open(ui::Seconds now);
    bool loses_open_device(const SDL_Event& event) const;
    bool has_new_outputs() const;

    std::function<bool()> any_output_works_;
    std::optional<Subsystem> subsystem_;
    std::unique_ptr<sound::Music> music_; ///< It outlives each mixer, so reopening resumes it.
    std::optional<Mixer> mixer_;
    double gain_ = 0;
    int music_volume_ = 0;
    ui::Seconds used_at_ = -ui::never;
    ui::Seconds opened_at_ = -ui::never;
    ui::Seconds music_ends_at_ = -ui::never; ///< This is ui::never while music is wanted.
    /// SDL's focus flag is not used, because some systems never give a window the focus.
    bool focus_lost_ = false;
    bool should_try_open_ = true; ///< After a failure, this is false until something changes.
    int outputs_tried_ = 0;       ///< The number of outputs at the last attempt to open one.
    int retries_left_ = 0;        ///< The attempts left to reach a sound server that has gone.
};

} // namespace chimp::app
