#include "kit/page.hpp"

namespace chimp::ui {

void Page::add_control(Button shown, Control control) {
    if (shown.enabled) {
        control.name = shown.name;
        control.box = shown.box;
        controls_.push_back(std::move(control));
    }
    add(std::move(shown));
}

void Page::button(Button shown, Handler press, std::string tip) {
    shown.tip = tip;
    add_control(std::move(shown), {.press = std::move(press), .tip = std::move(tip)});
}

void Page::repeating_button(Button shown, Handler press, Handler repeat) {
    add_control(std::move(shown), {.press = std::move(press), .repeat = std::move(repeat)});
}

void Page::slider(Button shown, HandlerOf<float> slide) {
    const float value = shown.slider.value();
    add_control(std::move(shown), {.slide = std::move(slide), .value = value});
}

void Page::area(std::string name, Rect box) {
    controls_.push_back({.name = std::move(name), .box = box});
}

void Page::veil() {
    controls_.clear();
    preferred_.clear();
    add(Panel{{0, 0, view.size.width, view.size.height}, Surface::veil, 0});
}

const Control* Page::find(std::string_view name) const {
    const auto found = std::ranges::find(controls_, name, &Control::name);
    return found == controls_.end() ? nullptr : &*found;
}

const Control* Page::button_at(Point point) const {
    const auto found = std::find_if(controls_.rbegin(), controls_.rend(), [=](const Control& one) {
        return !one.is_area() && one.box.contains(point);
    });
    return found == controls_.rend() ? nullptr : &*found;
}

const Control* Page::find_or_default(std::string_view name) const {
    if (const Control* named = find(name)) {
        return named;
    }
    if (const Control* preferred = find(preferred_)) {
        return preferred;
    }
    return controls_.empty() ? nullptr : &controls_.front();
}

} // namespace chimp::ui
