#pragma once

#include "chimp/files/settings.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/rules/cell.hpp"
#include "chimp/ui/intent.hpp"

#include <optional>
#include <span>
#include <string_view>

// Keys and pad buttons into what they mean.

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
};

struct Command {
    Action action = Action::confirm;
    bool repeat = false;
};

/// What the player last used.
enum class Device : std::uint8_t { mouse, touch, keyboard, pad };

/// An action whose keys the player may change.
struct Binding {
    Action action;
    std::string_view name; ///< In the settings file.
    i18n::Message caption;
    std::array<std::string_view, 2> keys; ///< Until rebound. The second may be empty.
    std::optional<PadButton> pad;
};

std::span<const Binding> bindings();

/// The keys that do this now.
std::vector<std::string> keys_of(const Binding& binding, const files::KeyBindings& rebound);

std::optional<Command> command_for(const KeyPress& press, const files::KeyBindings& rebound);
std::optional<Command> command_for(const PadPress& press);

/// The key or pad button to print beside an action; empty if the device has none.
std::string shortcut(const i18n::Translator& tr, Action action, Device device, PadModel pad,
                     const files::KeyBindings& rebound);

std::optional<Direction> direction_of(Action action);

/// Plays the editor's draft, and comes back from playing it.
inline constexpr const char* trial_key = "P";

/// False if the player has bound that key to something else.
bool is_trial_key(const KeyPress& press, const files::KeyBindings& rebound);

/// True for the actions that move the focus or work what has it.
bool steers(Action action);

} // namespace chimp::ui
