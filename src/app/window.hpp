#pragma once

#include "chimp/draw/painter.hpp"
#include "chimp/files/settings.hpp"
#include "chimp/ui/intent.hpp"
#include "chimp/ui/view.hpp"
#include "presenter.hpp"
#include "sdl.hpp"

namespace chimp::app {

inline constexpr ui::Size smallest_window{640, 480};

/// The remembered size, or a comfortable one if that is empty, cut down to the room on the screen.
ui::Size opening_size(ui::Size remembered, ui::Size room);

/// The game's one window, which shows views.
class Window {
public:
    /// Throws if no window can be made.
    Window(const files::Settings& settings, draw::Painter& painter);

    /// Takes note of a change that the system reports.
    void notice(const SDL_WindowEvent& event);

    /// Paints what has changed, and follows the view's cursor and its wish for typing.
    void show(const ui::View& view);

    void set_full_screen(bool wanted);
    void set_icon();

    ui::Resized shape() const;
    bool visible() const;
    bool focused() const;

    /// Between two refreshes of the display that the window is on.
    ui::Seconds frame_time() const { return frame_time_; }

private:
    void follow_input(const ui::View& view);
    void measure_display();

    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<SDL_Cursor, SDL_FreeCursor> hand_;
    Presenter presenter_;
    draw::Painter& painter_;
    ui::Seconds frame_time_ = 0;
    ui::Cursor cursor_ = ui::Cursor::arrow;
    std::optional<ui::Rect> text_field_;
    bool full_screen_ = false;
    bool exposed_ = true; ///< The screen has lost the picture, though the presenter has it.
};

} // namespace chimp::app
