#pragma once

#include "chimp/files/settings.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/rules/cell.hpp"
#include "chimp/ui/intent.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace chimp::ui {

enum class Action : std::uint8_t {
    left,
    right,
    up,
    down,
    next,
    previous,
    confirm,
    back,
    undo,
    redo,
    restart,
    hint,
    mute,
    full_screen,
    copy,
    paste,
    save,
    watch_mine,
};

struct Command {
    Action action = Action::confirm;
    bool repeat = false;
};

/// The kind of input device that the player used last.
enum class Device : std::uint8_t { mouse, touch, keyboard, pad };

/// An action whose keys the player may change.
struct Binding {
    Action action;
    std::string_view name; ///< The action's id in the saved settings.
    i18n::Message caption;
    std::array<std::string_view, 2> keys; ///< The default keys. The second may be empty.
    std::optional<PadButton> pad;
};

std::span<const Binding> bindings();

/// Returns the keys that the player has chosen for the action, or else its default keys.
std::vector<std::string> keys_of(const Binding& binding, const files::KeyBindings& rebound);

std::optional<Command> command_for(const KeyPress& press, const files::KeyBindings& rebound);
std::optional<Command> command_for(const PadPress& press);

/// Returns the key or gamepad button to print beside an action, which is empty if there is none.
std::string shortcut(const i18n::Translator& tr, Action action, Device device, PadModel pad,
                     const files::KeyBindings& rebound);

std::optional<Direction> direction_of(Action action);

/// This key starts a test play of the editor's draft, and also ends it.
inline constexpr const char* test_play_key = "P";

/// This is false if the player has bound the test play key to something else.
bool is_test_play_key(const KeyPress& press, const files::KeyBindings& rebound);

/// True for the arrows, Tab and confirm, which move the focus or press the focused control.
bool is_navigation(Action action);

} // namespace chimp::ui
