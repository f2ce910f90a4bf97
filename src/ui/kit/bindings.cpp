#include "kit/bindings.hpp"

#include "kit/labels.hpp"

#include <algorithm>

namespace chimp::ui {
namespace {

constexpr std::array binding_table{
    Binding{Action::left, "left", i18n::message_in("action", "Left"), {"Left"}, PadButton::left},
    Binding{
        Action::right, "right", i18n::message_in("action", "Right"), {"Right"}, PadButton::right},
    Binding{Action::up, "up", i18n::message_in("action", "Up"), {"Up"}, PadButton::up},
    Binding{Action::down, "down", i18n::message_in("action", "Down"), {"Down"}, PadButton::down},
    Binding{Action::next,
            "next",
            i18n::message_in("action", "Next ball"),
            {"Tab"},
            PadButton::right_shoulder},
    Binding{Action::confirm,
            "confirm",
            i18n::message_in("action", "Pick up"),
            {"Space", "Return"},
            PadButton::a},
    Binding{Action::back, "back", i18n::message_in("action", "Back"), {"Escape"}, PadButton::b},
    Binding{Action::undo, "undo", i18n::message_in("action", "Undo"), {"Z"}, PadButton::x},
    Binding{Action::redo, "redo", i18n::message_in("action", "Redo"), {"Y"}, PadButton::y},
    Binding{
        Action::restart, "restart", i18n::message_in("action", "Restart"), {"R"}, PadButton::back},
    Binding{Action::hint, "hint", i18n::message_in("action", "Hint"), {"H"}, PadButton::start},
    Binding{Action::mute, "mute", i18n::message_in("action", "Mute"), {"M"}, std::nullopt},
    Binding{Action::full_screen,
            "full_screen",
            i18n::message_in("action", "Full screen"),
            {"F11"},
            std::nullopt},
};

/// Looks up the usual Ctrl or Cmd shortcuts, which the player cannot rebind.
std::optional<Action> ctrl_shortcut(const KeyPress& press) {
    if (press.key == "Z") {
        return press.shift ? Action::redo : Action::undo;
    }
    constexpr std::array<std::pair<std::string_view, Action>, 6> shortcuts{
        {{"Y", Action::redo},
         {"C", Action::copy},
         {"V", Action::paste},
         {"S", Action::save},
         {"R", Action::watch_mine},
         {"F", Action::full_screen}}};
    for (const auto& [key, action] : shortcuts) {
        if (press.key == key) {
            return action;
        }
    }
    return std::nullopt;
}

/// WASD and the keypad work as arrow keys too, unless the player has bound them to something else.
std::optional<Action> alternative_arrow(const KeyPress& press) {
    struct Arrow {
        Action action;
        std::string_view letter;
        std::string_view digit;
    };
    constexpr std::array arrows{Arrow{Action::up, "W", "8"}, Arrow{Action::left, "A", "4"},
                                Arrow{Action::down, "S", "2"}, Arrow{Action::right, "D", "6"}};
    for (const Arrow& arrow : arrows) {
        if (press.key == (press.keypad ? arrow.digit : arrow.letter)) {
            return arrow.action;
        }
    }
    return std::nullopt;
}

std::optional<Action> key_action(const KeyPress& press, const files::KeyBindings& rebound) {
    for (const Binding& binding : binding_table) {
        const std::vector<std::string> keys = keys_of(binding, rebound);
        if (std::ranges::find(keys, press.key) != keys.end()) {
            return binding.action == Action::next && press.shift ? Action::previous
                                                                 : binding.action;
        }
    }
    return alternative_arrow(press);
}

/// Arrows and shapes are translated. The words that are printed on a pad are the same everywhere.
std::string pad_label(const i18n::Translator& tr, PadButton button, PadModel model) {
    using i18n::message_in;
    constexpr std::array arrows{"Left", "Right", "Up", "Down"};
    constexpr std::array shapes{
        message_in("gamepad button", "Cross"), message_in("gamepad button", "Circle"),
        message_in("gamepad button", "Square"), message_in("gamepad button", "Triangle")};
    constexpr std::array printed{std::array{"A", "B", "X", "Y", "Back", "Start", "LB", "RB"},
                                 std::array{"", "", "", "", "Select", "Start", "L1", "R1"},
                                 std::array{"", "", "", "", "Share", "Options", "L1", "R1"},
                                 std::array{"", "", "", "", "Create", "Options", "L1", "R1"},
                                 std::array{"A", "B", "X", "Y", "Minus", "Plus", "L", "R"}};
    const auto nth = static_cast<std::size_t>(button);
    if (nth < arrows.size()) {
        return key_label(tr, arrows[nth]);
    }
    const std::string word = printed[static_cast<std::size_t>(model)][nth - arrows.size()];
    return word.empty() ? tr(shapes[nth - arrows.size()]) : word;
}

} // namespace

std::span<const Binding> bindings() {
    return binding_table;
}

std::vector<std::string> keys_of(const Binding& binding, const files::KeyBindings& rebound) {
    if (const auto own = rebound.find(std::string(binding.name)); own != rebound.end()) {
        return own->second;
    }
    std::vector<std::string> keys(binding.keys.begin(), binding.keys.end());
    std::erase(keys, "");
    return keys;
}

std::optional<Command> command_for(const KeyPress& press, const files::KeyBindings& rebound) {
    if (press.key == alt_return) {
        return Command{Action::full_screen, press.repeat};
    }
    const std::optional<Action> action =
        press.command ? ctrl_shortcut(press) : key_action(press, rebound);
    return action ? std::optional(Command{*action, press.repeat}) : std::nullopt;
}

std::optional<Command> command_for(const PadPress& press) {
    if (press.button == PadButton::left_shoulder) {
        return Command{Action::previous, press.repeat};
    }
    for (const Binding& binding : binding_table) {
        if (binding.pad == press.button) {
            return Command{binding.action, press.repeat};
        }
    }
    return std::nullopt;
}

std::string shortcut(const i18n::Translator& tr, Action action, Device device, PadModel pad,
                     const files::KeyBindings& rebound) {
    const auto binding = std::ranges::find(binding_table, action, &Binding::action);
    if (binding == binding_table.end() || device == Device::touch) {
        return "";
    }
    if (device == Device::pad) {
        return binding->pad ? pad_label(tr, *binding->pad, pad) : "";
    }
    const std::vector<std::string> keys = keys_of(*binding, rebound);
    return keys.empty() ? "" : key_label(tr, keys.front());
}

bool is_test_play_key(const KeyPress& press, const files::KeyBindings& rebound) {
    return press.key == test_play_key && !press.repeat && !command_for(press, rebound);
}

bool is_navigation(Action action) {
    return direction_of(action) || action == Action::next || action == Action::previous ||
           action == Action::confirm;
}

std::optional<Direction> direction_of(Action action) {
    switch (action) {
    case Action::left:
        return Direction::left;
    case Action::right:
        return Direction::right;
    case Action::up:
        return Direction::up;
    case Action::down:
        return Direction::down;
    default:
        return std::nullopt;
    }
}

} // namespace chimp::ui
