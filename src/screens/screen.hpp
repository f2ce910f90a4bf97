#pragma once

#include "context.hpp"
#include "page.hpp"

namespace chimp::screens {

/// One screen of the game. Buttons, focus and hover are handled for it; it lays out a page and
/// takes whatever other input it wants. A handler returns true for input that it has used.
class Screen {
public:
    explicit Screen(Context& context) : context_(context) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Called for every frame and every input, so it is quick and changes nothing. It is not const
    /// only so that its buttons' actions may be.
    virtual void lay_out(Page& page) = 0;

    /// Time has passed, or a job has finished.
    virtual void advance() {}

    /// It is now the screen on show, for the first time or again.
    virtual void shown() {}

    /// Another screen covers it, or the game is ending.
    virtual void covered() {}

    /// Comes before the key's meaning is looked up.
    virtual bool key(const KeyPress& /*press*/) { return false; }

    /// Comes before the focus moves, a button is pressed or `back` leaves the screen.
    virtual bool act(Command /*command*/) { return false; }

    /// A press that began on no button, through to its release; and every move between presses.
    virtual void point(const Pointer& /*pointer*/) {}

    virtual void typed(const std::string& /*text*/) {}
    virtual void scrolled(int /*notches*/) {}

    /// Unless used, a share code or a path is opened.
    virtual bool pasted(const std::string& /*text*/) { return false; }
    virtual bool dropped(const std::string& /*path*/) { return false; }

    /// The window lost the focus or changed size: whatever is held is let go, to no effect.
    virtual void interrupted() {}

    /// The name of the control that has the focus.
    const std::string& focus() const { return focus_; }
    void set_focus(std::string name) { focus_ = std::move(name); }

protected:
    Context& context() const { return context_; }

private:
    Context& context_;
    std::string focus_;
};

} // namespace chimp::screens
