#pragma once

#include "chimp/sound/music.hpp"

#include <SDL_mixer.h>

// These ask SDL2_mixer what the game has done with it.

namespace chimp::test {

inline bool is_mixer_open() {
    return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0;
}

/// app::Mixer gives its Music to SDL2_mixer as the data of the music hook, while it is open.
inline bool is_music_audible() {
    const auto* music = static_cast<const sound::Music*>(Mix_GetMusicHookData());
    return music != nullptr && !music->is_silent();
}

} // namespace chimp::test
