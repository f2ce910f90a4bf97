#include "pad_events.hpp"

#include <array>
#include <utility>

namespace chimp::app {
namespace {

using ui::PadButton;
using ui::PadPress;
using ui::Seconds;

std::optional<PadButton> pad_button(Uint8 button) {
    constexpr std::array<std::pair<SDL_GameControllerButton, PadButton>, 12> known{{
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
        {SDL_CONTROLLER_BUTTON_A, PadButton::a},
        {SDL_CONTROLLER_BUTTON_B, PadButton::b},
        {SDL_CONTROLLER_BUTTON_X, PadButton::x},
        {SDL_CONTROLLER_BUTTON_Y, PadButton::y},
        {SDL_CONTROLLER_BUTTON_BACK, PadButton::back},
        {SDL_CONTROLLER_BUTTON_START, PadButton::start},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::left_shoulder},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::right_shoulder},
    }};
    for (const auto& [sdl_button, ui_button] : known) {
        if (sdl_button == button) {
            return ui_button;
        }
    }
    return std::nullopt;
}

std::optional<PadPress> read_axis(ui::PadButtons& buttons, const SDL_ControllerAxisEvent& event,
                                  Seconds now) {
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return std::nullopt;
    }
    ui::Point stick = buttons.stick();
    (event.axis == SDL_CONTROLLER_AXIS_LEFTX ? stick.x : stick.y) =
        static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    return buttons.move_stick(stick, now);
}

} // namespace

std::optional<PadPress> read_pad_event(ui::PadButtons& buttons, const SDL_Event& event,
                                       Seconds now) {
    if (event.type == SDL_CONTROLLERAXISMOTION) {
        return read_axis(buttons, event.caxis, now);
    }
    const bool is_down = event.type == SDL_CONTROLLERBUTTONDOWN;
    const auto button = is_down || event.type == SDL_CONTROLLERBUTTONUP
                            ? pad_button(event.cbutton.button)
                            : std::nullopt;
    if (button && is_down) {
        return buttons.press(*button, now);
    }
    if (button) {
        buttons.release(*button);
    }
    return std::nullopt;
}

} // namespace chimp::app
