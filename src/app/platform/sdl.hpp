#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

// Owners for what SDL hands out.

namespace chimp::app {

template <auto release>
struct Releaser {
    template <class Thing>
    void operator()(Thing* thing) const {
        release(thing);
    }
};

template <class Thing, auto release>
using Owned = std::unique_ptr<Thing, Releaser<release>>;

inline void free_sdl_memory(void* memory) {
    SDL_free(memory);
}

using SdlText = Owned<char, free_sdl_memory>;

} // namespace chimp::app
