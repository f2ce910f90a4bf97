#include "kit/controls.hpp"

#include "kit/focus.hpp"
#include "kit/parts.hpp"

namespace chimp::ui {
namespace {

/// Brings a screen's own tag, which is a panel and then its label, in front of all else.
void raise_tag(View& view) {
    const auto tag = std::ranges::find_if(view.items, [](const Item& item) {
        const auto* const panel = std::get_if<Panel>(&item);
        return panel != nullptr && panel->surface == Surface::tag;
    });
    if (view.items.end() - tag > 2) {
        std::rotate(tag, tag + 2, view.items.end());
    }
}

/// Disabled buttons count too, so that a tooltip does not move when its neighbour is enabled.
bool shows_button_at(const View& view, Point point) {
    return std::ranges::any_of(view.all<Button>(),
                               [&](const Button& button) { return button.box.contains(point); });
}

/// A tooltip goes above its control. It goes below if the control is at the top of the window, or
/// if it would hide another button only above.
void add_tip(Page& page, const Control& control) {
    const float scale = page.env.scale();
    const float height = tag_height * page.env.text_scale();
    const Point offset{0, (control.box.height + height) / 2 + 8 * scale};
    const Point above = control.box.centre() - offset;
    const Point below = control.box.centre() + offset;
    const bool is_clear_below =
        !shows_button_at(page.view, below) && below.y + height / 2 <= page.env.size.height;
    const bool goes_below =
        control.box.y < 2 * height || (shows_button_at(page.view, above) && is_clear_below);
    page.view.tooltip = control.tip;
    add_tag(page.view, page.env, control.tip, goes_below ? below : above, scale);
}

/// Returns the control that an arrow key or Tab leads to, or `from` if there is none that way.
const Control& next_control(const Page& page, const Control& from, Action action) {
    std::vector<Rect> boxes;
    for (const Control& control : page.controls()) {
        boxes.push_back(control.box);
    }
    const auto index = static_cast<std::size_t>(&from - page.controls().data());
    return page.controls()[neighbour(boxes, index, action).value_or(index)];
}

} // namespace

void Controls::point(Screen& screen, const Page& page, const Pointer& pointer) {
    pointer_ = pointer.at;
    if (pointer.secondary && pointer.phase != Phase::move) {
        point_secondary(screen, pointer);
        return;
    }
    if (pointer.phase == Phase::down) {
        begin_press(screen, page, pointer.at);
    }
    if (press_ == PressKind::on_button) {
        point_on_button(screen, page, pointer);
    } else if (press_ == PressKind::on_screen || pointer.phase == Phase::move) {
        screen.point(pointer);
    }
    if (pointer.phase == Phase::up) {
        press_ = press_ == PressKind::secondary ? press_ : PressKind::none;
        pointer_ = pointer.touch ? std::nullopt : pointer_;
    }
}

/// The right mouse button never ends a press of the left, whose release the screen must still get.
void Controls::point_secondary(Screen& screen, const Pointer& pointer) {
    if (pointer.phase == Phase::down && press_ == PressKind::none) {
        press_ = PressKind::secondary;
    }
    if (press_ == PressKind::secondary || press_ == PressKind::on_screen) {
        screen.point(pointer);
    }
    if (pointer.phase == Phase::up && press_ == PressKind::secondary) {
        press_ = PressKind::none;
    }
}

/// A press of the left mouse button ends a press of the right one.
void Controls::begin_press(Screen& screen, const Page& page, Point at) {
    if (press_ == PressKind::secondary) {
        point_secondary(screen, {.phase = Phase::up, .at = at, .secondary = true});
    }
    if (press_ != PressKind::none) {
        return;
    }
    const Control* under = page.button_at(at);
    press_ = under != nullptr ? PressKind::on_button : PressKind::on_screen;
    pressed_ = under != nullptr ? under->name : "";
    repeat_ = under != nullptr && under->repeat ? RepeatTimer(page.env.now) : RepeatTimer();
}

/// Returns the button that is held down, if it auto-repeats and the pointer is still on it.
const Control* Controls::repeating(const Page& page) const {
    const Control* held = press_ == PressKind::on_button ? page.find(pressed_) : nullptr;
    const bool repeats =
        held != nullptr && held->repeat && pointer_ && held->box.contains(*pointer_);
    return repeats ? held : nullptr;
}

void Controls::advance(Screen& screen) {
    if (press_ != PressKind::on_button || screen.env().now < repeat_.due_at()) {
        return;
    }
    Page page(screen.env());
    screen.lay_out(page);
    if (const Control* held = repeating(page)) {
        const Handler& handler = repeat_.has_repeated() ? held->repeat : held->press;
        repeat_.record_repeat(screen.env().now);
        handler(screen);
    }
}

void Controls::point_on_button(Screen& screen, const Page& page, const Pointer& pointer) {
    const Control* control = page.find(pressed_);
    if (control == nullptr || repeat_.has_repeated()) {
        return;
    }
    if (control->slide) {
        const Rect track = slider_track(control->box);
        // A press on the slider's caption is ignored, as it would set the slider to zero.
        if (pointer.phase == Phase::down && pointer.at.x < track.x - track.height / 2) {
            pressed_.clear();
            return;
        }
        control->slide(screen, std::clamp((pointer.at.x - track.x) / track.width, 0.0F, 1.0F));
        if (pointer.phase == Phase::up) {
            screen.cues().sound(Cue::click);
        }
    } else if (pointer.phase == Phase::up && control->box.contains(pointer.at)) {
        screen.set_focus(control->name);
        press(screen, *control);
    }
}

/// A press makes a click, unless it has caused a sound or another effect of its own.
void Controls::press(Screen& screen, const Control& control) {
    const auto effects = [&] {
        return screen.cues().sounds.size() + screen.requests().effects.size();
    };
    const std::size_t before = effects();
    control.press(screen);
    if (effects() == before) {
        screen.cues().sound(Cue::click);
    }
}

void Controls::act(Screen& screen, const Page& page, Command command) {
    const Control* focused = page.find_or_default(screen.focus());
    if (focused == nullptr) {
        return;
    }
    const std::optional<Direction> way = direction_of(command.action);
    if (focused->slide && way && is_horizontal(*way)) {
        constexpr float notch = 0.1F;
        const float moved = focused->value + notch * static_cast<float>(dx(*way));
        focused->slide(screen, std::clamp(moved, 0.0F, 1.0F));
        screen.cues().sound(Cue::click);
    } else if (command.action == Action::confirm) {
        if (focused->press && !command.repeat) {
            press(screen, *focused);
        }
    } else {
        screen.set_focus(next_control(page, *focused, command.action).name);
    }
}

void Controls::mark_buttons(const Screen& screen, Page& page) const {
    if (repeating(page) != nullptr) {
        page.view.wake_at(std::max(repeat_.due_at(), page.env.now));
    }
    const bool is_free = press_ == PressKind::none || press_ == PressKind::on_button;
    const Control* hovered = nullptr;
    if (pointer_ && !page.env.shows_focus() && is_free) {
        hovered = page.button_at(*pointer_);
    }
    const Control* focused = page.find_or_default(screen.focus());
    page.view.focus = focused != nullptr ? focused->name : "";
    if (hovered != nullptr) {
        page.view.cursor = Cursor::hand;
    }
    raise_tag(page.view);
    if (const Control* named = page.env.shows_focus() ? focused : hovered;
        named != nullptr && !named->tip.empty()) {
        add_tip(page, *named);
    }
    for (Item& item : page.view.items) {
        if (auto* button = std::get_if<Button>(&item)) {
            button->hovered = hovered != nullptr && hovered->name == button->name;
            button->pressed =
                button->hovered && press_ == PressKind::on_button && button->name == pressed_;
            button->focused = page.env.shows_focus() && button->name == page.view.focus;
        }
    }
}

} // namespace chimp::ui
