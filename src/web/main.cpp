#include "chimp/files/save_text.hpp"
#include "shell.hpp"

#include <emscripten/bind.h>

// This is all that the page can call. web/page/module.ts declares the same, and an enumerator is
// passed as its number.

namespace chimp::web {
namespace {

void send_pointer(Shell& shell, int phase, float x, float y, bool touch, bool secondary) {
    shell.send(ui::Pointer{static_cast<ui::Phase>(phase), {x, y}, touch, secondary});
}

void send_key(Shell& shell, const Value& press) {
    shell.send(ui::KeyPress{press["key"].as<std::string>(), press["command"].as<bool>(),
                            press["shift"].as<bool>(), press["repeat"].as<bool>(),
                            press["keypad"].as<bool>()});
}

template <class Intent>
void send_text(Shell& shell, const std::string& text) {
    shell.send(Intent{text});
}

/// The page's own text field has the caret, so the game is given its whole text after each edit.
void replace_field_text(Shell& shell, const std::string& text) {
    shell.send(ui::KeyPress{.key = "A", .command = true});
    shell.send(ui::Typed{text});
}

void send_scroll(Shell& shell, int notches) {
    shell.send(ui::Scrolled{notches});
}

void send_focus_lost(Shell& shell) {
    shell.release_pads();
    shell.send(ui::FocusLost{});
}

void send_copy_failed(Shell& shell) {
    shell.send(ui::CopyFailed{});
}

void send_trouble(Shell& shell, int trouble) {
    shell.send(static_cast<ui::StorageTrouble>(trouble));
}

void resize(Shell& shell, float width, float height, int pixels_across, int pixels_down) {
    shell.resize({width, height}, pixels_across, pixels_down);
}

void set_pad_button(Shell& shell, int button, bool is_down, int model) {
    shell.set_pad_button(static_cast<ui::PadButton>(button), is_down,
                         static_cast<ui::PadModel>(model));
}

void move_pad_stick(Shell& shell, float x, float y, int model) {
    shell.move_pad_stick({x, y}, static_cast<ui::PadModel>(model));
}

/// Applies this tab's changes to another tab's save. Returns "" unless both are good saves.
std::string merged_saves(const std::string& before, const std::string& ours,
                         const std::string& theirs) {
    const files::ParsedSave after = files::parse_save(ours);
    const bool are_good = after.state == files::SaveState::good &&
                          files::parse_save(theirs).state == files::SaveState::good;
    return are_good ? files::amended_save(theirs, files::parse_save(before).save, after.save) : "";
}

Value icon(int size) {
    std::vector<draw::Pixel> buffer;
    return rgba_of(draw::paint_icon(size), {0, 0, size, size}, buffer).call<Value>("slice");
}

} // namespace

EMSCRIPTEN_BINDINGS(chimp) {
    emscripten::class_<Shell>("Shell")
        .constructor<Value, Value>()
        .function("pointer", &send_pointer)
        .function("key", &send_key)
        .function("pasted", &send_text<ui::Pasted>)
        .function("copyFailed", &send_copy_failed)
        .function("dropped", &send_text<ui::Dropped>)
        .function("picked", &send_text<ui::Picked>)
        .function("replaceFieldText", &replace_field_text)
        .function("scrolled", &send_scroll)
        .function("focusLost", &send_focus_lost)
        .function("storageTrouble", &send_trouble)
        .function("resize", &resize)
        .function("setHidden", &Shell::set_hidden)
        .function("setFullScreen", &Shell::set_full_screen)
        .function("setPadButton", &set_pad_button)
        .function("movePadStick", &move_pad_stick)
        .function("wake", &Shell::wake)
        .function("runJobs", &Shell::run_jobs)
        .function("draw", &Shell::draw)
        .function("describe", &Shell::describe)
        .function("renderMusic", &Shell::render_music)
        .function("wins", &Shell::wins);
    emscripten::function("mergedSaves", &merged_saves);
    emscripten::function("icon", &icon);
    emscripten::constant("sampleRate", sound::sample_rate);
}

} // namespace chimp::web
