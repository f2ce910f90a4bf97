#pragma once

#include "chimp/sound/synth.hpp"
#include "chimp/ui/effect.hpp"

#include <list>

namespace chimp::sound {

/// Synthesizes each sound when it is first needed, and keeps it.
class Clips {
public:
    /// The samples stay where they are for as long as this object lives.
    const Samples& samples_of(const ui::Sound& sound);

private:
    struct Clip {
        ui::Sound sound;
        Samples samples;
    };

    std::list<Clip> clips_;
};

} // namespace chimp::sound
