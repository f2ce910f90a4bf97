#include "shell.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/today.hpp"
#include "chimp/jobs/fiber.hpp"
#include "outline_json.hpp"

#include <random>
#include <utility>

namespace chimp::web {
namespace {

/// A turn leaves most of a frame for input and drawing.
constexpr std::chrono::milliseconds jobs_turn{6};

/// If this is not empty, links begin with it in place of the page's own address.
constexpr const char* built_in_address = CHIMP_WEB_URL;

} // namespace

using ui::Seconds;

Shell::Shell(const Value& page, const Value& launch)
    : page_(page), display_(page), audio_(page["speaker"]), game_(launch_from(launch)) {
    if (launch["trace"].as<bool>()) {
        trace_.emplace(traced_);
    }
    // A page may not fill the screen until the player asks for it.
    game_.set_full_screen(false);
}

ui::Launch Shell::launch_from(const Value& launch) {
    const auto text = [&](const char* key) { return launch[key].as<std::string>(); };
    return {.save_folder = files::to_path(text("saveFolder")),
            .campaign_folder = "/data/levels",
            .open = text("open"),
            .today = files::today,
            .wake = [this] { is_woken_ = true; },
            .seed = std::random_device()(),
            .system_language = i18n::preferred_language(
                emscripten::vecFromJSArray<std::string>(launch["languages"])),
            .text_width = std::bind_front(&draw::Painter::text_width, &display_.painter()),
            .platform = {.web_address = *built_in_address != 0 ? built_in_address : text("address"),
                         .downloads = files::to_path(text("downloads")),
                         .is_storing = [this] { return page_["isStoring"].as<bool>(); },
                         .has_full_screen = launch["hasFullScreen"].as<bool>()}};
}

Seconds Shell::now() const {
    return std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - started_).count();
}

void Shell::send(const ui::Intent& intent) {
    game_.handle(intent, now());
    apply_effects();
}

/// The size is not remembered, as the save may be exported to a desktop.
void Shell::resize(ui::Size size, int pixels_across, int pixels_down) {
    display_.resize(pixels_across, pixels_down);
    send(ui::Resized{size, false});
}

void Shell::set_hidden(bool is_hidden) {
    game_.set_hidden(is_hidden, now());
    apply_effects();
    // A hidden page may be closed with no further word, so the save is written at once.
    if (is_hidden) {
        jobs::end_timed_waits();
        run_jobs();
    }
}

void Shell::set_full_screen(bool is_full_screen) {
    game_.set_full_screen(is_full_screen);
    apply_effects();
}

void Shell::set_pad_button(ui::PadButton button, bool is_down, ui::PadModel model) {
    if (is_down) {
        send_press(pad_.press(button, now()), model);
    } else {
        pad_.release(button);
    }
}

void Shell::move_pad_stick(ui::Point stick, ui::PadModel model) {
    send_press(pad_.move_stick(stick, now()), model);
    send_press(pad_.repeat(now()), model);
}

void Shell::send_press(std::optional<ui::PadPress> press, ui::PadModel model) {
    if (press) {
        press->model = model;
        send(*press);
    }
}

void Shell::wake() {
    game_.advance(now());
    apply_effects();
}

Seconds Shell::run_jobs() {
    const jobs::Clock::time_point next = jobs::run_fibers(jobs::Clock::now() + jobs_turn);
    if (std::exchange(is_woken_, false)) {
        wake();
        return 0;
    }
    return next == jobs::Clock::time_point::max()
               ? ui::never
               : std::chrono::duration<Seconds>(next - jobs::Clock::now()).count();
}

Seconds Shell::draw() {
    const Seconds time = now();
    game_.advance(time);
    apply_effects();
    const ui::View view = game_.view();
    audio_.set_scene(view.scene.value_or(ui::Scene::forest));
    display_.show(view);
    describe_view(view);
    if (trace_) {
        trace_->record(view, time);
        if (const std::string line = std::exchange(traced_, {}).str(); !line.empty()) {
            page_.call<void>("trace", line);
        }
    }
    return view.changes_at - now();
}

void Shell::describe_view(const ui::View& view) {
    std::string outline = outline_json(view, i18n::Translator(game_.language()));
    if (outline != outline_) {
        outline_ = std::move(outline);
        page_.call<void>("describe", outline_);
    }
}

void Shell::apply_effects() {
    display_.painter().prefer_fonts(game_.language().fonts);
    audio_.follow(game_.settings());
    for (const ui::Effect& effect : game_.take_effects()) {
        apply(effect);
    }
    page_.call<void>("changed", game_.settings().full_screen);
}

void Shell::apply(const ui::Effect& effect) {
    if (const auto* sound = std::get_if<ui::Sound>(&effect)) {
        audio_.play(*sound);
    } else if (const auto* copy = std::get_if<ui::CopyText>(&effect)) {
        page_.call<void>("copyText", copy->text);
    } else if (std::holds_alternative<ui::AskClipboard>(effect)) {
        page_.call<void>("askClipboard");
    } else if (std::holds_alternative<ui::AskFile>(effect)) {
        page_.call<void>("askFile");
    } else if (const auto* page = std::get_if<ui::SavePage>(&effect)) {
        const Value name(page->file_name);
        page_.call<void>("savePage", name, view_of_bytes(page->pack_file));
    }
}

} // namespace chimp::web
