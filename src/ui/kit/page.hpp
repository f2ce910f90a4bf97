#pragma once

#include "kit/environment.hpp"

#include <functional>

namespace chimp::ui {

class Screen;

/// A callback for a control. Laying out is const, so a handler cannot capture its screen: it is
/// given the screen when it runs.
template <class... Values>
using HandlerOf = std::function<void(Screen&, Values...)>;
using Handler = HandlerOf<>;

template <class Value>
Handler with(const HandlerOf<Value>& handler, Value value) {
    return [handler, value](Screen& screen) { handler(screen, value); };
}

/// Something on a screen that can have the focus.
struct Control {
    std::string name;
    Rect box;
    Handler press; ///< This is set for a button or a switch.
    HandlerOf<float> slide;
    float value = 0; ///< A slider's value, from 0 to 1.
    std::string tip;
    Handler repeat; ///< This is called repeatedly while a pointer holds the button down.

    /// An area, such as a board, takes its input through the screen's own handlers.
    bool is_area() const { return !press && !slide; }
};

/// A screen laid out for one moment: what it shows, and what its controls do.
class Page {
public:
    explicit Page(const Environment& environment)
        : env(environment), view{.size = env.size,
                                 .high_contrast = env.settings.high_contrast,
                                 .text_growth = env.text_growth()} {}

    const Environment& env;
    View view;

    /// The header spans this much of the window, from its left edge.
    float header_width = env.size.width;

    void add(Item item) { view.add(std::move(item)); }

    /// A disabled button is shown, but takes neither presses nor the focus. The tooltip is shown
    /// while the button is hovered or has the focus.
    void button(Button shown, Handler press, std::string tip = "");

    /// Adds a button that auto-repeats while a pointer holds it down, as a key does.
    void repeating_button(Button shown, Handler press, Handler repeat);

    /// The button's `slider` must be set.
    void slider(Button shown, HandlerOf<float> slide);

    /// Adds a region such as a board, which can have the focus but gets its input by Screen::act().
    void area(std::string name, Rect box);

    /// Darkens everything added so far and removes its controls, so that a dialog can go on top.
    void veil();

    /// Names the control that has the focus by default. Otherwise that is the first control.
    void prefer(std::string name) { preferred_ = std::move(name); }

    /// The controls are in the order in which they were added, and Tab follows that order.
    const std::vector<Control>& controls() const { return controls_; }

    const Control* find(std::string_view name) const;
    const Control* button_at(Point point) const;

    /// Finds the control with this name, or else the preferred one, or else the first.
    const Control* find_or_default(std::string_view name) const;

private:
    void add_control(Button shown, Control control);

    std::vector<Control> controls_;
    std::string preferred_;
};

} // namespace chimp::ui
