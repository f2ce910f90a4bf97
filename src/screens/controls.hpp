#pragma once

#include "screen.hpp"

namespace chimp::screens {

/// Works the buttons and sliders of whichever screen is on show, by pointer and by focus.
class Controls {
public:
    explicit Controls(Context& context) : context_(context) {}

    /// What is not for a button goes on to the screen.
    void point(Screen& screen, const Page& page, const Pointer& pointer);

    /// Moves the focus, or works the control that has it.
    void act(Screen& screen, const Page& page, Command command);

    /// Forgets a press that is under way, so that its release does nothing.
    void let_go();

    /// Marks the page's buttons as hovered, pressed and focused.
    void dress(const Screen& screen, Page& page) const;

private:
    enum class Press : std::uint8_t { none, on_button, on_screen };

    void work_button(Screen& screen, const Page& page, const Pointer& pointer);
    void press(const Control& control);

    Context& context_;
    std::optional<Point> pointer_; ///< Nothing once a finger is lifted.
    Press press_ = Press::none;
    std::string pressed_;
};

} // namespace chimp::screens
