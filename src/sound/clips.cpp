#include "chimp/sound/clips.hpp"

#include "chimp/sound/score.hpp"

#include <algorithm>

namespace chimp::sound {

const Samples& Clips::samples_of(const ui::Sound& sound) {
    if (const auto made = std::ranges::find(clips_, sound, &Clip::sound); made != clips_.end()) {
        return made->samples;
    }
    return clips_.emplace_back(Clip{sound, synthesize(phrase_for(sound))}).samples;
}

} // namespace chimp::sound
