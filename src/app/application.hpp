#pragma once

#include "chimp/ui/game.hpp"
#include "desktop.hpp"
#include "input.hpp"
#include "missed_press.hpp"
#include "options.hpp"
#include "pads.hpp"
#include "resize_watch.hpp"
#include "speaker.hpp"
#include "trace.hpp"
#include "window.hpp"

#include <chrono>
#include <optional>

namespace chimp::app {

/// Joins the game to a window, gamepads and a speaker, and sleeps whenever it can.
class Application {
public:
    /// Shows the first frame. Throws NoDisplay, or a runtime_error if there can be no window.
    Application(const Options& options, std::ostream& trace);

    /// Sleeps until there is something to do, and does it. False once the player has quit.
    bool turn();

    /// Deals with one event, as turn() does with each that SDL has queued.
    void receive(const SDL_Event& event);

    /// What the window shows.
    const ui::View& view() const { return view_; }

    const Speaker& speaker() const { return speaker_; }

private:
    ui::Seconds now() const;
    ui::Seconds frame_due() const;
    std::optional<SDL_Event> wait() const;
    void follow_window();
    void send(const ui::Intent& intent);
    void carry_out_effects();
    void draw();
    void draw_while_resizing(const SDL_WindowEvent& event);
    void show_frame(ui::Seconds time);

    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    Desktop desktop_; // Before the game, whose threads call SDL to wake the loop.
    draw::Painter painter_;
    ui::Game game_;
    Window window_;
    Input input_;
    MissedPress missed_press_;
    Speaker speaker_;
    std::optional<Pads> pads_; ///< Started after the first frame, as finding them can be slow.
    std::optional<Trace> trace_;
    ui::View view_;
    ui::Resized shape_;
    ui::Seconds drawn_at_ = -ui::never;
    bool stale_ = true;    ///< Something has happened since the view was taken.
    bool drawing_ = false; ///< Drawing can itself make SDL report a change of the window.
    bool quit_ = false;
    std::optional<ResizeWatch> resize_watch_; ///< Last, as it uses all the rest.
};

} // namespace chimp::app
