#include "application.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/today.hpp"
#include "paths.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace chimp::app {
namespace {

constexpr Uint32 wake_event = SDL_USEREVENT;

void wake_the_loop() {
    SDL_Event event{};
    event.type = wake_event;
    // SDL_PushEvent would wait for a running ResizeWatch, which may be waiting for this thread.
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

ui::Launch launch_for(const Options& options, draw::Painter& painter) {
    return {.save_folder =
                options.save_folder.empty() ? user_folder() : files::to_path(options.save_folder),
            .campaign_folder = campaign_folder(),
            .home_folder = home_folder(),
            .open = options.open,
            .edit = options.edit,
            .today = files::today,
            .wake = wake_the_loop,
            .seed = std::random_device()(),
            .language = options.language,
            .text_width = [&painter](std::string_view text, float size) {
                return painter.text_width(text, size);
            }};
}

int heard_volume(const files::Settings& settings) {
    return settings.muted ? 0 : settings.volume;
}

} // namespace

using ui::Seconds;

Application::Application(const Options& options, std::ostream& trace)
    : painter_(font_source()), game_(launch_for(options, painter_)),
      window_(game_.settings(), painter_) {
    if (options.trace) {
        trace_.emplace(trace);
    }
    follow_window();
    draw();
#ifndef __APPLE__ // There it would replace the bundle's larger icon in the Dock.
    window_.set_icon();
#endif
    pads_.emplace();
    resize_watch_.emplace([this](const SDL_WindowEvent& event) { draw_while_resizing(event); });
}

bool Application::turn() {
    // Here and not in draw(), so that opening the device never delays the first frame.
    speaker_.follow_music(view_.music, window_.visible(), now());
    if (const std::optional<SDL_Event> event = wait()) {
        receive(*event);
    }
    pads_->poll(now());
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        receive(event);
    }
    if (const auto cancelled = input_.check_finger()) {
        send(*cancelled);
    }
    if (const auto repeat = pads_->repeat(now())) {
        send(*repeat);
    }
    if (now() >= frame_due()) {
        draw();
    }
    if (now() >= speaker_.rests_at(window_.visible())) {
        speaker_.rest();
    }
    return !quit_;
}

Seconds Application::now() const {
    return std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - started_).count();
}

Seconds Application::frame_due() const {
    if (!window_.visible()) {
        return ui::never;
    }
    const Seconds soonest = drawn_at_ + window_.frame_time();
    return stale_ ? soonest : std::max(soonest, view_.changes_at);
}

std::optional<SDL_Event> Application::wait() const {
    Seconds until =
        std::min({frame_due(), speaker_.rests_at(window_.visible()), speaker_.reopens_at()});
    if (window_.visible()) {
        until = std::min(until, pads_->next_poll(window_.focused()));
    }
    if (input_.is_touched()) {
        constexpr Seconds between_finger_checks = 0.1;
        until = std::min(until, now() + between_finger_checks);
    }
    constexpr Seconds longest_wait = 3600;
    const double milliseconds = std::ceil(std::min(until - now(), longest_wait) * 1000);
    SDL_Event event;
    if (milliseconds > 0 && SDL_WaitEventTimeout(&event, static_cast<int>(milliseconds)) != 0) {
        return event;
    }
    return std::nullopt;
}

void Application::receive(const SDL_Event& event) {
    speaker_.notice(event);
    if (event.type == SDL_QUIT) {
        quit_ = true;
    } else if (event.type == wake_event) {
        game_.advance(now());
        carry_out_effects();
        stale_ = true;
    } else if (event.type == SDL_WINDOWEVENT) {
        window_.notice(event.window);
        follow_window();
        stale_ = true;
    }
    if (const auto press = missed_press_.before(event)) {
        if (const auto intent = input_.read(*press, shape_.size)) {
            send(*intent);
        }
    }
    if (const auto intent = input_.read(event, shape_.size)) {
        send(*intent);
        // A hand on the mouse means that sounds are coming.
        if (std::holds_alternative<ui::Pointer>(*intent)) {
            speaker_.prepare(now());
        }
    } else if (const auto press = pads_->read(event, now())) {
        send(*press);
    }
}

void Application::follow_window() {
    const ui::Resized shape = window_.shape();
    if (shape.size != shape_.size || shape.remember != shape_.remember) {
        shape_ = shape;
        send(shape);
    }
}

void Application::send(const ui::Intent& intent) {
    game_.handle(intent, now());
    carry_out_effects();
    stale_ = true;
}

void Application::carry_out_effects() {
    speaker_.set_volume(heard_volume(game_.settings()));
    speaker_.set_music_volume(game_.settings().music_volume);
    for (const ui::Effect& effect : game_.take_effects()) {
        if (const auto* sound = std::get_if<ui::Sound>(&effect)) {
            speaker_.play(*sound, now());
        } else if (const auto* copy = std::get_if<ui::CopyText>(&effect)) {
            SDL_SetClipboardText(copy->text.c_str());
        } else if (std::holds_alternative<ui::AskClipboard>(effect)) {
            send(ui::Pasted{take_text(SDL_GetClipboardText())});
        } else if (const auto* folder = std::get_if<ui::ShowFolder>(&effect)) {
            SDL_OpenURL(folder->uri.c_str());
        } else if (std::holds_alternative<ui::Quit>(effect)) {
            quit_ = true;
        }
    }
}

void Application::draw() {
    const Seconds time = now();
    // Keeping to the beat stops the late wakings from adding up to a lower rate.
    const Seconds beat = drawn_at_ + window_.frame_time();
    drawn_at_ = time < beat + window_.frame_time() / 2 ? beat : time;

    drawing_ = true;
    show_frame(time);
    window_.set_full_screen(game_.settings().full_screen);
    drawing_ = false;
}

void Application::draw_while_resizing(const SDL_WindowEvent& event) {
    if (!drawing_ && window_.visible()) {
        drawing_ = true;
        window_.notice(event);
        follow_window();
        show_frame(now());
        drawing_ = false;
    }
}

void Application::show_frame(Seconds time) {
    game_.advance(time);
    carry_out_effects();
    view_ = game_.view();
    stale_ = false;
    window_.show(view_);
    if (trace_) {
        trace_->record(view_, time);
    }
}

} // namespace chimp::app
