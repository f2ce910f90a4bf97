#pragma once

#include "audio_device.hpp"
#include "chimp/trace/trace.hpp"
#include "chimp/ui/game.hpp"
#include "input.hpp"
#include "missed_press.hpp"
#include "options.hpp"
#include "pads.hpp"
#include "resize_watch.hpp"
#include "sdl_context.hpp"
#include "window.hpp"

#include <chrono>
#include <optional>

namespace chimp::app {

/// Runs the event loop, which connects the game to a window, gamepads and an audio device.
class Application {
public:
    /// Shows the first frame. Throws NoDisplay, or a runtime_error if no window can be opened.
    Application(const Options& options, std::ostream& trace_out);

    /// Sleeps until there is something to do, and does it. Returns false once the player has quit.
    bool run_once();
    void handle_event(const SDL_Event& event);

    const ui::View& view() const { return view_; }
    const AudioDevice& audio() const { return audio_; }

private:
    ui::Seconds now() const;
    ui::Seconds next_frame_time() const;
    std::optional<SDL_Event> wait_for_event() const;
    void report_window_size();
    void send(const ui::Intent& intent);
    void apply_effects();
    void draw();
    void draw_while_resizing(const SDL_WindowEvent& event);
    void show_frame(ui::Seconds time);

    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    SdlContext sdl_; ///< SDL must outlive the game, whose threads call it to wake the loop.
    draw::Painter painter_;
    ui::Game game_;
    Window window_;
    Input input_;
    MissedPress missed_press_;
    AudioDevice audio_;
    std::optional<Pads> pads_; ///< Finding gamepads is slow, so it follows the first frame.
    std::optional<trace::Trace> trace_;
    ui::View view_;
    ui::Resized last_resized_;
    ui::Seconds drawn_at_ = -ui::never;
    bool view_is_stale_ = true; ///< The game may have changed since `view_` was made.
    bool drawing_ = false;      ///< A guard against re-entry, as drawing can cause window events.
    bool quit_ = false;
    std::optional<ResizeWatch> resize_watch_; ///< It comes last, as it uses the other members.
};

} // namespace chimp::app
