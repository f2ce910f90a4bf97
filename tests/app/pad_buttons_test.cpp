#include "pad_events.hpp"
#include "pads.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using ui::PadButton;

SDL_Event pad_event(Uint32 type, Uint8 button) {
    SDL_Event event{};
    event.cbutton = {.type = type, .button = button};
    return event;
}

SDL_Event stick_event(Uint8 axis, double tilt) {
    SDL_Event event{};
    event.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                   .axis = axis,
                   .value = static_cast<Sint16>(tilt * SDL_JOYSTICK_AXIS_MAX)};
    return event;
}

} // namespace

TEST_CASE("a held pad button repeats after a pause, until it is let go") {
    ui::PadButtons pad;
    CHECK_FALSE(
        app::read_pad_event(pad, pad_event(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_X), 10)
            .value()
            .repeat);
    CHECK_FALSE(pad.repeat(10.2));

    const ui::PadPress again = pad.repeat(pad.repeats_at()).value();
    CHECK(again.button == PadButton::x);
    CHECK(again.repeat);
    CHECK(pad.repeat(20));
    CHECK_FALSE(pad.repeat(20));

    app::read_pad_event(pad, pad_event(SDL_CONTROLLERBUTTONUP, SDL_CONTROLLER_BUTTON_X), 20);
    CHECK_FALSE(pad.repeat(30));
}

TEST_CASE("A never repeats, and an unplugged pad stops repeating") {
    ui::PadButtons pad;
    CHECK(
        app::read_pad_event(pad, pad_event(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_A), 0));
    CHECK_FALSE(pad.repeat(5));

    CHECK(app::read_pad_event(
        pad, pad_event(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_DPAD_UP), 5));
    pad.release_all();
    CHECK_FALSE(pad.repeat(10));
}

TEST_CASE("the stick presses once for each tilt, however it trembles") {
    ui::PadButtons pad;
    const auto across = [&](double tilt) {
        return app::read_pad_event(pad, stick_event(SDL_CONTROLLER_AXIS_LEFTX, tilt), 0);
    };
    CHECK_FALSE(across(0.3));
    CHECK(across(0.7).value().button == PadButton::right);
    CHECK_FALSE(across(0.5));
    CHECK_FALSE(across(0.9));
    CHECK_FALSE(app::read_pad_event(pad, stick_event(SDL_CONTROLLER_AXIS_LEFTY, -0.7), 0));
    CHECK(pad.repeat(1).value().button == PadButton::right);

    CHECK(across(0).value().button == PadButton::up);
    CHECK_FALSE(app::read_pad_event(pad, stick_event(SDL_CONTROLLER_AXIS_LEFTY, 0), 0));
    CHECK_FALSE(pad.repeat(5));
    CHECK(across(-1).value().button == PadButton::left);
}

TEST_CASE("a pad has its maker's labels, or else those of an Xbox") {
    CHECK(app::pad_model(SDL_CONTROLLER_TYPE_PS4) == ui::PadModel::ps4);
    CHECK(app::pad_model(SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) == ui::PadModel::nintendo);
    CHECK(app::pad_model(SDL_CONTROLLER_TYPE_UNKNOWN) == ui::PadModel::xbox);
}

} // namespace chimp::test
