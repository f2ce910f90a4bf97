#include "pads.hpp"

namespace chimp::app {

using ui::PadPress;
using ui::Seconds;

ui::PadModel pad_model(SDL_GameControllerType type) {
    switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
        return ui::PadModel::ps3;
    case SDL_CONTROLLER_TYPE_PS4:
        return ui::PadModel::ps4;
    case SDL_CONTROLLER_TYPE_PS5:
        return ui::PadModel::ps5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return ui::PadModel::nintendo;
    default:
        return ui::PadModel::xbox;
    }
}

void Pads::poll(Seconds now) {
    polled_at_ = now;
    SDL_GameControllerUpdate();
}

Seconds Pads::next_poll(bool focused) const {
    constexpr Seconds hotplug_interval = 1;
    constexpr Seconds idle_interval = 1.0 / 30;
    constexpr Seconds active_interval = 1.0 / 120;
    constexpr Seconds active_duration = 1.5;
    Seconds interval = hotplug_interval;
    if (focused && !pads_.empty()) {
        interval = polled_at_ < pressed_at_ + active_duration ? active_interval : idle_interval;
    }
    return std::min(polled_at_ + interval, buttons_.repeats_at());
}

std::optional<PadPress> Pads::read(const SDL_Event& event, Seconds now) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (Pad pad{SDL_GameControllerOpen(event.cdevice.which)}) {
            pads_.push_back(std::move(pad));
        }
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        std::erase_if(pads_, [](const Pad& pad) {
            return SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE;
        });
        buttons_.release_all();
    } else if (is_window_event(event, SDL_WINDOWEVENT_FOCUS_LOST)) {
        buttons_.release_all();
    }
    const std::optional<PadPress> press = read_pad_event(buttons_, event, now);
    if (press) {
        pressed_at_ = now;
        last_used_ =
            event.type == SDL_CONTROLLERAXISMOTION ? event.caxis.which : event.cbutton.which;
    }
    return with_model(press);
}

std::optional<PadPress> Pads::with_model(std::optional<PadPress> press) const {
    if (press) {
        press->model =
            pad_model(SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(last_used_)));
    }
    return press;
}

} // namespace chimp::app
