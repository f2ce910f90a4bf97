#pragma once

#include "sdl.hpp"

namespace chimp::test {

/// Plugs in a virtual gamepad for its lifetime. SDL's game controller subsystem must be running.
class VirtualPad {
public:
    explicit VirtualPad(Uint16 vendor = 0, Uint16 product = 0)
        : index_(attach(vendor, product)), stick_(SDL_JoystickOpen(index_)) {
        // A headless window may never get the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    }

    ~VirtualPad() {
        stick_.reset();
        SDL_JoystickDetachVirtual(index_);
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    SDL_GameControllerType type() const { return SDL_GameControllerTypeForIndex(index_); }

    void tap(SDL_GameControllerButton button) {
        for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
            SDL_JoystickSetVirtualButton(stick_.get(), button, state);
            SDL_JoystickUpdate();
        }
    }

    /// Tilts the stick all the way along an axis, and lets it spring back.
    void flick(SDL_GameControllerAxis axis) {
        for (const Sint16 tilt : {Sint16{SDL_JOYSTICK_AXIS_MAX}, Sint16{0}}) {
            SDL_JoystickSetVirtualAxis(stick_.get(), axis, tilt);
            SDL_JoystickUpdate();
        }
    }

private:
    static int attach(Uint16 vendor, Uint16 product) {
        const SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                          .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                          .naxes = SDL_CONTROLLER_AXIS_MAX,
                                          .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                          .vendor_id = vendor,
                                          .product_id = product};
        return SDL_JoystickAttachVirtualEx(&pad);
    }

    int index_;
    app::SdlPtr<SDL_Joystick, SDL_JoystickClose> stick_;
};

} // namespace chimp::test
