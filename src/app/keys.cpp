#include "keys.hpp"

#include <array>
#include <utility>

namespace chimp::app {
namespace {

#ifdef __APPLE__
constexpr int command_modifiers = KMOD_GUI;
constexpr int desktop_modifiers = KMOD_CTRL | KMOD_ALT;
constexpr int word_modifiers = KMOD_ALT;
constexpr bool has_num_lock = false;
#else
constexpr int command_modifiers = KMOD_CTRL;
// The right Alt is included, as AltGr types letters and Windows reports a false Ctrl with it.
constexpr int desktop_modifiers = KMOD_GUI | KMOD_ALT;
constexpr int word_modifiers = KMOD_CTRL;
constexpr bool has_num_lock = true;
#endif

bool within(SDL_Scancode key, SDL_Scancode first, SDL_Scancode last) {
    return key >= first && key <= last;
}

bool is_modifier(SDL_Keysym key) {
    return (key.sym >= SDLK_LCTRL && key.sym <= SDLK_RGUI) || key.sym == SDLK_MODE ||
           key.sym == SDLK_CAPSLOCK || key.sym == SDLK_NUMLOCKCLEAR;
}

/// Greek is the first script in Unicode after Latin and its accents.
bool is_non_latin(SDL_Keycode code) {
    constexpr SDL_Keycode greek = 0x370;
    return code == SDLK_UNKNOWN || (code >= greek && (code & SDLK_SCANCODE_MASK) == 0);
}

bool is_keypad_digit(SDL_Keysym key) {
    return within(key.scancode, SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_0);
}

/// Without Num Lock the keypad types nothing, so its arrows are arrows even in a text field.
SDL_Keysym with_keypad_arrows(SDL_Keysym key) {
    constexpr std::array<std::pair<SDL_Scancode, SDL_Scancode>, 4> arrows{
        {{SDL_SCANCODE_KP_4, SDL_SCANCODE_LEFT},
         {SDL_SCANCODE_KP_6, SDL_SCANCODE_RIGHT},
         {SDL_SCANCODE_KP_8, SDL_SCANCODE_UP},
         {SDL_SCANCODE_KP_2, SDL_SCANCODE_DOWN}}};
    const bool types_digits = !has_num_lock || (key.mod & KMOD_NUM) != 0;
    for (const auto& [digit, arrow] : arrows) {
        if (key.scancode == digit && !types_digits) {
            return {.scancode = arrow, .sym = SDL_SCANCODE_TO_KEYCODE(arrow), .mod = key.mod};
        }
    }
    return key;
}

/// A Latin letter's key is named by its label, so Z is Z on AZERTY. Letters of other scripts, and
/// digits, which need Shift on AZERTY, are named by the key's position on a US keyboard.
std::string key_name(SDL_Keysym key) {
    const bool letter = within(key.scancode, SDL_SCANCODE_A, SDL_SCANCODE_Z);
    if (within(key.scancode, SDL_SCANCODE_1, SDL_SCANCODE_0) || (letter && is_non_latin(key.sym))) {
        return SDL_GetScancodeName(key.scancode);
    }
    if (is_keypad_digit(key)) {
        return std::to_string((key.scancode - SDL_SCANCODE_KP_1 + 1) % 10);
    }
    return SDL_GetKeyName(key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym);
}

} // namespace

std::optional<ui::KeyPress> key_press(const SDL_KeyboardEvent& event) {
    const SDL_Keysym key = with_keypad_arrows(event.keysym);
    std::string name = key_name(key);
    if (name == "Return" && (key.mod & KMOD_ALT) != 0 && (key.mod & KMOD_GUI) == 0) {
        return ui::KeyPress{.key = ui::alt_return, .repeat = event.repeat != 0};
    }
    const bool moves_caret =
        name == "Left" || name == "Right" || name == "Backspace" || name == "Delete";
    const int by_word = moves_caret ? word_modifiers : 0;
    if (name.empty() || is_modifier(key) || (key.mod & desktop_modifiers & ~by_word) != 0) {
        return std::nullopt;
    }
    return ui::KeyPress{.key = std::move(name),
                        .command = (key.mod & (command_modifiers | by_word)) != 0,
                        .shift = (key.mod & KMOD_SHIFT) != 0,
                        .repeat = event.repeat != 0,
                        .keypad = is_keypad_digit(key)};
}

} // namespace chimp::app
