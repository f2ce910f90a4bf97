#pragma once

#include "chimp/ui/geometry.hpp"

#include <cstdint>
#include <string>
#include <variant>

// An Intent is one input from the player, in a form that does not depend on SDL or the system.

namespace chimp::ui {

enum class Phase : std::uint8_t { down, move, up };

/// An event from the mouse, or from the first finger that touched the screen.
struct Pointer {
    Phase phase = Phase::move;
    Point at;
    bool touch = false;
    bool secondary = false; ///< The right button went down or up.
};

/// Alt with Return has a key name of its own, so that no screen mistakes it for Return.
inline constexpr const char* alt_return = "Alt+Return";

struct KeyPress {
    /// "A" to "Z" and "0" to "9" on any layout; "Left", "Right", "Up", "Down", "Space", "Return",
    /// "Escape", "Tab", "Backspace", "Delete", "Home", "End", "PageUp", "PageDown", "F1" to "F12";
    /// for any other key, what is printed on it. Modifiers alone are not reported.
    std::string key;
    /// This is Ctrl, but on macOS it is Cmd, or Option with a key that moves the caret.
    bool command = false;
    bool shift = false;
    bool repeat = false;
    bool keypad = false; ///< True for a digit on the numeric keypad.
};

/// The left stick is reported as the d-pad's four directions.
enum class PadButton : std::uint8_t {
    left,
    right,
    up,
    down,
    a,
    b,
    x,
    y,
    back,
    start,
    left_shoulder,
    right_shoulder,
};

/// Decides what is printed on a pad's buttons. Any other pad counts as an Xbox one.
enum class PadModel : std::uint8_t { xbox, ps3, ps4, ps5, nintendo };

struct PadPress {
    PadButton button = PadButton::a;
    bool repeat = false;
    PadModel model = PadModel::xbox;
};

struct Typed {
    std::string text;
};

/// The unfinished text of an input method (IME), which is empty once composing has ended.
struct Composed {
    std::string text;
};

/// The answer to AskClipboard, or text dropped on the window.
struct Pasted {
    std::string text;
};

/// The system did not take the text of a CopyText.
struct CopyFailed {};

/// A file was dropped on the window, or a browser was sent to a link.
struct Dropped {
    std::string path; ///< This is in UTF-8.
};

/// The answer to AskFile.
struct Picked {
    std::string path; ///< This is in UTF-8.
};

/// A browser reports why the save is not safe in its storage.
enum class StorageTrouble : std::uint8_t { refused, full, may_clear_progress, may_clear_levels };

struct Scrolled {
    int notches = 0; ///< A positive number scrolls down the page.
};

struct Resized {
    Size size;
    bool remember = true; ///< This is false for a full-screen or maximised window's size.
};

/// The window lost the focus or was hidden, or a touch was cancelled.
struct FocusLost {};

using Intent = std::variant<Pointer, KeyPress, PadPress, Typed, Composed, Pasted, CopyFailed,
                            Dropped, Picked, StorageTrouble, Scrolled, Resized, FocusLost>;

} // namespace chimp::ui
