#include "input.hpp"
#include "keys.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

using ui::Phase;
using ui::Point;
using ui::Pointer;

/// Feeds events to an Input in an 800 x 600 window.
class InputDriver {
public:
    std::optional<Pointer> finger(Uint32 type, SDL_FingerID which, Point at) {
        SDL_Event event{};
        event.tfinger = {.type = type, .touchId = 1, .fingerId = which, .x = at.x, .y = at.y};
        return read<Pointer>(event);
    }

    std::optional<Pointer> mouse(Uint32 type, Uint8 button = SDL_BUTTON_LEFT) {
        SDL_Event event{};
        event.button = {.type = type, .button = button, .x = 30, .y = 40};
        return read<Pointer>(event);
    }

    bool scrolls(Uint32 milliseconds, int notches) {
        SDL_Event event{};
        event.wheel = {.type = SDL_MOUSEWHEEL, .timestamp = milliseconds, .y = notches};
        return read<ui::Scrolled>(event).has_value();
    }

    template <class Kind>
    std::optional<Kind> window(Uint8 what) {
        SDL_Event event{};
        event.window = {.type = SDL_WINDOWEVENT, .event = what};
        return read<Kind>(event);
    }

    template <class Kind>
    std::optional<Kind> drop(Uint32 type, const char* text = nullptr) {
        SDL_Event event{};
        event.drop = {.type = type, .file = text != nullptr ? SDL_strdup(text) : nullptr};
        return read<Kind>(event);
    }

    template <class Kind>
    std::optional<Kind> read(const SDL_Event& event) {
        const std::optional<ui::Intent> intent = input_.read(event, {800, 600});
        return intent ? std::optional(std::get<Kind>(*intent)) : std::nullopt;
    }

private:
    app::Input input_;
};

std::optional<ui::KeyPress> press_key(SDL_Scancode place, SDL_Keycode printed, Uint16 held = 0) {
    return app::key_press({.keysym = {.scancode = place, .sym = printed, .mod = held}});
}

} // namespace

TEST_CASE("the first finger down is the pointer, and the rest are ignored") {
    InputDriver driver;
    const Pointer down = driver.finger(SDL_FINGERDOWN, 7, {0.25F, 0.5F}).value();
    CHECK(down.phase == Phase::down);
    CHECK(down.at == Point{200, 300});
    CHECK(down.touch);

    CHECK_FALSE(driver.finger(SDL_FINGERDOWN, 8, {0, 0}));
    CHECK_FALSE(driver.finger(SDL_FINGERUP, 8, {0, 0}));
    CHECK_FALSE(driver.mouse(SDL_MOUSEBUTTONDOWN));

    CHECK(driver.finger(SDL_FINGERMOTION, 7, {0.5F, 0.5F}).value().phase == Phase::move);
    CHECK(driver.finger(SDL_FINGERUP, 7, {0.5F, 0.5F}).value().phase == Phase::up);
    CHECK(driver.finger(SDL_FINGERDOWN, 8, {0, 0}));
}

TEST_CASE("a palm on the screen does not disturb a drag with the mouse") {
    InputDriver driver;
    CHECK(driver.mouse(SDL_MOUSEBUTTONDOWN).value().at == Point{30, 40});
    CHECK_FALSE(driver.finger(SDL_FINGERDOWN, 1, {0, 0}));
    CHECK(driver.mouse(SDL_MOUSEBUTTONUP).value().phase == Phase::up);
}

TEST_CASE("only the left and right buttons count, and each press once") {
    InputDriver driver;
    CHECK(driver.mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT).value().secondary);
    CHECK_FALSE(driver.mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_MIDDLE));
    CHECK_FALSE(driver.mouse(SDL_MOUSEBUTTONDOWN).value().secondary);
    CHECK_FALSE(driver.mouse(SDL_MOUSEBUTTONDOWN));
}

TEST_CASE("losing the focus frees the pointer, whose release may never come") {
    InputDriver driver;
    driver.finger(SDL_FINGERDOWN, 1, {0, 0});
    CHECK(driver.window<ui::FocusLost>(SDL_WINDOWEVENT_FOCUS_LOST));
    CHECK(driver.mouse(SDL_MOUSEBUTTONDOWN));
}

TEST_CASE("a cancelled touch frees the pointer, whether or not SDL reports it") {
    InputDriver driver;
    driver.finger(SDL_FINGERDOWN, 7, {0, 0});
    CHECK_FALSE(driver.finger(app::finger_cancelled, 8, {0, 0}));
    SDL_Event event{};
    SECTION("reported") {
        event.tfinger = {.type = app::finger_cancelled, .touchId = 1, .fingerId = 7};
    }
    SECTION("the mouse moves, long after the finger last did") {
        event.motion = {.type = SDL_MOUSEMOTION, .timestamp = 2000};
    }
    SECTION("the same finger comes down again") {
        event.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .fingerId = 7};
    }
    CHECK(driver.read<ui::FocusLost>(event));
    CHECK_FALSE(driver.finger(SDL_FINGERUP, 7, {0, 0}));
    CHECK(driver.mouse(SDL_MOUSEBUTTONDOWN));
}

TEST_CASE("a finger that leaves SDL's list with no event drops its hold") {
    bool vanished = false;
    app::Input input([&](SDL_TouchID, SDL_FingerID finger) { return vanished && finger == 7; });
    SDL_Event event{};
    event.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .fingerId = 7};
    REQUIRE(input.read(event, {800, 600}));
    CHECK(input.is_touched());
    CHECK_FALSE(input.check_finger());

    vanished = true;
    CHECK(std::holds_alternative<ui::FocusLost>(input.check_finger().value()));
    CHECK_FALSE(input.is_touched());
    CHECK_FALSE(input.check_finger());
}

TEST_CASE("leaving the window ends a hover but not a drag") {
    InputDriver driver;
    CHECK(driver.window<Pointer>(SDL_WINDOWEVENT_LEAVE).value().at.x < 0);
    driver.mouse(SDL_MOUSEBUTTONDOWN);
    CHECK_FALSE(driver.window<Pointer>(SDL_WINDOWEVENT_LEAVE));
}

TEST_CASE("rolling the wheel towards you scrolls down the page") {
    SDL_Event event{};
    event.wheel = {.type = SDL_MOUSEWHEEL, .y = -2};
    CHECK(InputDriver().read<ui::Scrolled>(event).value().notches == 2);
}

TEST_CASE("a swipe scrolls once, however long it coasts") {
    InputDriver driver;
    CHECK_FALSE(driver.scrolls(1000, 0));
    CHECK(driver.scrolls(1016, 1));
    for (Uint32 time = 1032; time < 3000; time += 16) {
        // As it slows, most events are less than a notch.
        REQUIRE_FALSE(driver.scrolls(time, time < 2000 || time > 2900 ? 1 : 0));
    }
    CHECK(driver.scrolls(3010, -1));
    CHECK(driver.scrolls(3300, -1));
}

TEST_CASE("a composition of any length is reported") {
    SDL_Event event{};
    event.edit = {.type = SDL_TEXTEDITING};
    event.edit.text[0] = 's';
    CHECK(InputDriver().read<ui::Composed>(event).value().text == "s");

    const std::string sentence(100, 's');
    event.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(sentence.c_str())};
    CHECK(InputDriver().read<ui::Composed>(event).value().text == sentence);
}

TEST_CASE("the end of a drop has no text to free, whatever sdl2-compat leaves in it") {
    char not_from_sdl = 0;
    SDL_Event event{};
    event.drop = {.type = SDL_DROPCOMPLETE, .file = &not_from_sdl};
    CHECK_FALSE(InputDriver().read<ui::Pasted>(event));
}

TEST_CASE("a dropped file is opened, and dropped lines are pasted as one text") {
    InputDriver driver;
    CHECK(driver.drop<ui::Dropped>(SDL_DROPFILE, "été.json").value().path == "été.json");
    CHECK_FALSE(driver.drop<ui::Pasted>(SDL_DROPCOMPLETE));

    CHECK_FALSE(driver.drop<ui::Pasted>(SDL_DROPTEXT, "one"));
    CHECK_FALSE(driver.drop<ui::Pasted>(SDL_DROPTEXT, "two"));
    CHECK(driver.drop<ui::Pasted>(SDL_DROPCOMPLETE).value().text == "one\ntwo");
}

TEST_CASE("keys are named the same on any layout") {
    SECTION("AZERTY goes by the letter on the key") {
        CHECK(press_key(SDL_SCANCODE_W, SDLK_z).value().key == "Z");
        CHECK(press_key(SDL_SCANCODE_SEMICOLON, SDLK_m).value().key == "M");
        CHECK(press_key(SDL_SCANCODE_M, SDLK_COMMA).value().key == ",");
        CHECK(press_key(SDL_SCANCODE_2, 0xE9).value().key == "2");
    }
    SECTION("Cyrillic, Greek and Thai go by its place") {
        CHECK(press_key(SDL_SCANCODE_Z, 0x44F).value().key == "Z");
        CHECK(press_key(SDL_SCANCODE_R, 0x3C1).value().key == "R");
        CHECK(press_key(SDL_SCANCODE_H, 0xE49).value().key == "H");
    }
    SECTION("the keypad doubles the main keys") {
        CHECK(press_key(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER).value().key == "Return");
        CHECK(press_key(SDL_SCANCODE_KP_1, SDLK_KP_1).value().key == "1");
        CHECK(press_key(SDL_SCANCODE_KP_0, SDLK_KP_0).value().key == "0");
    }
    SECTION("the rest have their usual names") {
        CHECK(press_key(SDL_SCANCODE_SPACE, SDLK_SPACE).value().key == "Space");
        CHECK(press_key(SDL_SCANCODE_PAGEUP, SDLK_PAGEUP).value().key == "PageUp");
        CHECK(press_key(SDL_SCANCODE_F11, SDLK_F11).value().key == "F11");
    }
}

TEST_CASE("the platform's own chords are reported, and the desktop's are not") {
#ifdef __APPLE__
    constexpr Uint16 command = KMOD_LGUI;
#else
    constexpr Uint16 command = KMOD_LCTRL;
#endif
    const ui::KeyPress redo = press_key(SDL_SCANCODE_Z, SDLK_z, command | KMOD_RSHIFT).value();
    CHECK(redo.command);
    CHECK(redo.shift);
    CHECK_FALSE(press_key(SDL_SCANCODE_Z, SDLK_z, KMOD_CAPS | KMOD_NUM).value().shift);

    CHECK_FALSE(press_key(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT));
    CHECK_FALSE(press_key(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT));
    CHECK_FALSE(press_key(SDL_SCANCODE_Z, SDLK_z, KMOD_LCTRL | KMOD_RALT));
}

TEST_CASE("either Alt with either Enter is a key of its own") {
    CHECK(press_key(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT).value().key == ui::alt_return);
    CHECK(press_key(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, KMOD_RALT).value().key == ui::alt_return);
    CHECK_FALSE(press_key(SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT | KMOD_LGUI));
}

} // namespace chimp::test
