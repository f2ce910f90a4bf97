#pragma once

#include "audio.hpp"
#include "chimp/trace/trace.hpp"
#include "chimp/ui/game.hpp"
#include "chimp/ui/pad_buttons.hpp"
#include "display.hpp"

#include <sstream>

namespace chimp::web {

/// Connects the game to a page. The page owns the event loop, and calls this for each step of it.
class Shell {
public:
    /// These are the `Page` and the `Launch` of web/page/module.ts.
    Shell(const Value& page, const Value& launch);

    void send(const ui::Intent& intent);
    void resize(ui::Size size, int pixels_across, int pixels_down);
    void set_hidden(bool is_hidden);
    void set_full_screen(bool is_full_screen);

    void set_pad_button(ui::PadButton button, bool is_down, ui::PadModel model);
    void move_pad_stick(ui::Point stick, ui::PadModel model);
    void release_pads() { pad_.release_all(); }

    /// Lets the game collect what has ended in the background.
    void wake();

    /// Gives background work a short turn. Returns the seconds until it wants another.
    ui::Seconds run_jobs();

    /// Shows a frame. Returns the seconds until the next one is due.
    ui::Seconds draw();

    /// Gives the page the outline of what the next frame will show.
    void describe() { describe_view(game_.view()); }

    Value render_music(std::size_t count) { return audio_.render_music(count); }
    std::size_t wins() const { return game_.wins(); }

private:
    ui::Launch launch_from(const Value& launch);
    ui::Seconds now() const;
    void send_press(std::optional<ui::PadPress> press, ui::PadModel model);
    void apply_effects();
    void apply(const ui::Effect& effect);
    void describe_view(const ui::View& view);

    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    bool is_woken_ = false;
    Value page_;
    Display display_;
    Audio audio_;
    ui::Game game_;
    ui::PadButtons pad_;
    std::string outline_; ///< The outline that the page was last given.
    std::ostringstream traced_;
    std::optional<trace::Trace> trace_;
};

} // namespace chimp::web
