#include "application.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/today.hpp"
#include "locales.hpp"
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

ui::Launch launch_parameters(const Options& options, draw::Painter& painter) {
    return {.save_folder = options.save_folder.empty() ? default_save_folder()
                                                       : files::to_path(options.save_folder),
            .campaign_folder = campaign_folder(),
            .home_folder = home_folder(),
            .open = options.open,
            .edit = options.edit,
            .player = options.player,
            .today = files::today,
            .wake = wake_the_loop,
            .seed = std::random_device()(),
            .language = options.language,
            .system_language = i18n::preferred_language(preferred_locales()),
            .text_width = [&painter](std::string_view text,
                                     float size) { return painter.text_width(text, size); },
            .platform = {.web_address = CHIMP_WEB_URL}};
}

} // namespace

using ui::Seconds;

Application::Application(const Options& options, std::ostream& trace_out)
    : painter_(font_source()), game_(launch_parameters(options, painter_)),
      window_(game_.settings(), painter_) {
    if (options.trace) {
        trace_.emplace(trace_out);
    }
    report_window_size();
    draw();
#ifndef __APPLE__ // On macOS this would replace the bundle's larger icon in the Dock.
    window_.set_icon();
#endif
    pads_.emplace();
    resize_watch_.emplace([this](const SDL_WindowEvent& event) { draw_while_resizing(event); });
}

bool Application::run_once() {
    // The music is updated here, so that opening the audio device never delays the first frame.
    audio_.update_music(view_.scene.value_or(ui::Scene::forest), window_.visible(), now());
    if (const std::optional<SDL_Event> event = wait_for_event()) {
        handle_event(*event);
    }
    pads_->poll(now());
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle_event(event);
    }
    if (const auto cancelled = input_.check_finger()) {
        send(*cancelled);
    }
    if (const auto repeat = pads_->repeat(now())) {
        send(*repeat);
    }
    if (now() >= next_frame_time()) {
        draw();
    }
    if (now() >= audio_.closes_at(window_.visible())) {
        audio_.close();
    }
    return !quit_;
}

Seconds Application::now() const {
    return std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - started_).count();
}

Seconds Application::next_frame_time() const {
    if (!window_.visible()) {
        return ui::never;
    }
    const Seconds soonest = drawn_at_ + window_.frame_time();
    return view_is_stale_ ? soonest : std::max(soonest, view_.changes_at);
}

std::optional<SDL_Event> Application::wait_for_event() const {
    Seconds until =
        std::min({next_frame_time(), audio_.closes_at(window_.visible()), audio_.reopens_at()});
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

void Application::handle_event(const SDL_Event& event) {
    audio_.handle_event(event);
    if (event.type == SDL_QUIT) {
        quit_ = true;
    } else if (event.type == wake_event) {
        game_.advance(now());
        apply_effects();
        view_is_stale_ = true;
    } else if (event.type == SDL_WINDOWEVENT) {
        window_.handle_event(event.window);
        game_.set_hidden(!window_.visible(), now());
        report_window_size();
        view_is_stale_ = true;
    }
    if (const auto press = missed_press_.press_before(event)) {
        if (const auto intent = input_.read(*press, last_resized_.size)) {
            send(*intent);
        }
    }
    if (const auto intent = input_.read(event, last_resized_.size)) {
        send(*intent);
        // A player who is using the pointer is likely to cause a sound soon.
        if (std::holds_alternative<ui::Pointer>(*intent)) {
            audio_.prepare_to_play(now());
        }
    } else if (const auto press = pads_->read(event, now())) {
        send(*press);
    }
}

void Application::report_window_size() {
    const ui::Resized resized = window_.size_intent();
    if (resized.size != last_resized_.size || resized.remember != last_resized_.remember) {
        last_resized_ = resized;
        send(resized);
    }
}

void Application::send(const ui::Intent& intent) {
    game_.handle(intent, now());
    apply_effects();
    view_is_stale_ = true;
}

void Application::apply_effects() {
    painter_.prefer_fonts(game_.language().fonts);
    audio_.set_volume(game_.settings().muted ? 0 : game_.settings().volume);
    audio_.set_music_volume(game_.settings().music_volume);
    for (const ui::Effect& effect : game_.take_effects()) {
        if (const auto* sound = std::get_if<ui::Sound>(&effect)) {
            audio_.play(*sound, now());
        } else if (const auto* copy = std::get_if<ui::CopyText>(&effect)) {
            if (SDL_SetClipboardText(copy->text.c_str()) != 0) {
                send(ui::CopyFailed{});
            }
        } else if (std::holds_alternative<ui::AskClipboard>(effect)) {
            send(ui::Pasted{copy_and_free(SDL_GetClipboardText())});
        } else if (const auto* folder = std::get_if<ui::ShowFolder>(&effect)) {
            SDL_OpenURL(folder->uri.c_str());
        } else if (std::holds_alternative<ui::Quit>(effect)) {
            quit_ = true;
        }
    }
}

void Application::draw() {
    const Seconds time = now();
    // Frames keep to a fixed schedule, so that late wake-ups do not add up to a lower frame rate.
    const Seconds scheduled = drawn_at_ + window_.frame_time();
    drawn_at_ = time < scheduled + window_.frame_time() / 2 ? scheduled : time;

    drawing_ = true;
    show_frame(time);
    window_.set_full_screen(game_.settings().full_screen);
    drawing_ = false;
}

void Application::draw_while_resizing(const SDL_WindowEvent& event) {
    if (!drawing_ && window_.visible()) {
        drawing_ = true;
        window_.handle_event(event);
        report_window_size();
        show_frame(now());
        drawing_ = false;
    }
}

void Application::show_frame(Seconds time) {
    game_.advance(time);
    apply_effects();
    view_ = game_.view();
    view_is_stale_ = false;
    window_.show(view_);
    if (trace_) {
        trace_->record(view_, time);
    }
}

} // namespace chimp::app
