#pragma once

#include "kit/screen.hpp"

#include "chimp/ui/repeat_timer.hpp"

namespace chimp::ui {

/// Handles input for the buttons and sliders of the current screen, by pointer and by keyboard.
class Controls {
public:
    /// A pointer event that is not on a button is passed on to the screen.
    void point(Screen& screen, const Page& page, const Pointer& pointer);

    /// Repeats a button that is held down, if it is time to.
    void advance(Screen& screen);

    /// Moves the focus, or presses or slides the focused control.
    static void act(Screen& screen, const Page& page, Command command);

    /// Forgets a press that is under way, so that its release does nothing.
    void cancel_press() { press_ = PressKind::none; }

    /// Marks the page's buttons as hovered, pressed and focused.
    void mark_buttons(const Screen& screen, Page& page) const;

private:
    enum class PressKind : std::uint8_t { none, on_button, on_screen, secondary };

    void point_secondary(Screen& screen, const Pointer& pointer);
    void begin_press(Screen& screen, const Page& page, Point at);
    const Control* repeating(const Page& page) const;
    void point_on_button(Screen& screen, const Page& page, const Pointer& pointer);
    static void press(Screen& screen, const Control& control);

    std::optional<Point> pointer_; ///< This is empty once a finger is lifted.
    PressKind press_ = PressKind::none;
    std::string pressed_;
    RepeatTimer repeat_;
};

} // namespace chimp::ui
