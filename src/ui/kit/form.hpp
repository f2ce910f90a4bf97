#pragma once

#include <functional>
#include <string>
#include <vector>

namespace chimp::ui {

struct FormField {
    std::string name;
    std::string caption;
    std::string text;
    std::size_t most = 40;    ///< The most characters that can be typed.
    bool is_selected = false; ///< If true, typing replaces the whole text.
};

/// Asks for a screen of text fields. The callbacks may be empty, or refer to the screen beneath.
struct Form {
    std::string screen;
    std::string title;
    std::vector<FormField> fields;

    /// This is called on every update with the fields and the name of the focused one, if any.
    std::function<void(const std::vector<FormField>&, const std::string& focus)> follow;

    /// This is called when the player presses Done, but not when they go back.
    std::function<void(const std::vector<FormField>&)> done;
};

} // namespace chimp::ui
