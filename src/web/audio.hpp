#pragma once

#include "chimp/files/settings.hpp"
#include "chimp/sound/clips.hpp"
#include "chimp/sound/limiter.hpp"
#include "chimp/sound/music.hpp"
#include "host.hpp"

namespace chimp::web {

/// Gives samples to the page's `Speaker`, which mixes and plays them.
class Audio {
public:
    explicit Audio(Value speaker);

    void follow(const files::Settings& settings);
    void set_scene(ui::Scene scene) { music_.set_scene(scene); }
    void play(const ui::Sound& sound);

    /// Returns the music's next samples, at full volume.
    Value render_music(std::size_t count);

private:
    Value speaker_;
    sound::Music music_;
    sound::Samples music_samples_;
    sound::Clips clips_;
    sound::Limiter limiter_;
    double gain_ = 0;
    double music_gain_ = 0;
};

} // namespace chimp::web
