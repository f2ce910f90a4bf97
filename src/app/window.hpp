#pragma once

#include "chimp/draw/painter.hpp"
#include "chimp/files/settings.hpp"
#include "chimp/ui/intent.hpp"
#include "chimp/ui/view.hpp"
#include "presenter.hpp"
#include "sdl.hpp"

namespace chimp::app {

/// Returns the least size that a window of this size may be dragged to. It can be narrow or low,
/// but not both, and the system limits each side by itself.
ui::Size min_window_size(ui::Size window);

/// Returns the remembered size, or a default if that is empty, limited to the room on the screen.
ui::Size initial_window_size(ui::Size remembered, ui::Size room);

class Window {
public:
    /// Throws if no window can be made.
    Window(const files::Settings& settings, draw::Painter& painter);

    void handle_event(const SDL_WindowEvent& event);

    /// Paints what has changed, sets the mouse cursor, and turns text input on or off.
    void show(const ui::View& view);

    void set_full_screen(bool wanted);
    void set_icon();

    ui::Resized size_intent() const;
    bool visible() const;
    bool focused() const;

    /// Returns the refresh period of the display that the window is on.
    ui::Seconds frame_time() const { return frame_time_; }

private:
    void update_cursor_and_text_input(const ui::View& view);
    void read_refresh_rate();

    SdlPtr<SDL_Window, SDL_DestroyWindow> window_;
    SdlPtr<SDL_Cursor, SDL_FreeCursor> hand_cursor_;
    Presenter presenter_;
    draw::Painter& painter_;
    ui::Seconds frame_time_ = 0;
    ui::Cursor cursor_ = ui::Cursor::arrow;
    std::optional<ui::Rect> text_field_;
    bool full_screen_ = false;
    bool exposed_ = true; ///< The whole frame must be presented again, though not repainted.
};

} // namespace chimp::app
