#pragma once

#include <SDL.h>

#include <memory>
#include <string>

namespace chimp::app {

template <auto release>
struct SdlDeleter {
    template <class T>
    void operator()(T* pointer) const {
        release(pointer);
    }
};

template <class T, auto release>
using SdlPtr = std::unique_ptr<T, SdlDeleter<release>>;

inline void free_sdl_memory(void* memory) {
    SDL_free(memory);
}

using SdlString = SdlPtr<char, free_sdl_memory>;

/// Copies a string that SDL allocated, and frees it. A null pointer gives an empty string.
inline std::string copy_and_free(char* allocated) {
    const SdlString text{allocated};
    return text ? text.get() : "";
}

inline bool is_window_event(const SDL_Event& event, SDL_WindowEventID kind) {
    return event.type == SDL_WINDOWEVENT && event.window.event == kind;
}

/// Returns true for an event after which the window may never be told that a button went up.
inline bool loses_mouse(const SDL_Event& event) {
    return is_window_event(event, SDL_WINDOWEVENT_FOCUS_LOST) ||
           is_window_event(event, SDL_WINDOWEVENT_HIDDEN) ||
           is_window_event(event, SDL_WINDOWEVENT_MINIMIZED);
}

/// Starts one of SDL's subsystems, which may fail, and stops it on destruction.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag), running_(SDL_InitSubSystem(flag) == 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    ~Subsystem() {
        if (running_) {
            SDL_QuitSubSystem(flag_);
        }
    }

    bool running() const { return running_; }

private:
    Uint32 flag_;
    bool running_;
};

} // namespace chimp::app
