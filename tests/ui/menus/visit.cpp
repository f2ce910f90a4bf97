#include "visit.hpp"

#include "chimp/files/progress.hpp"
#include "chimp/files/share.hpp"
#include "chimp/rules/notation.hpp"
#include "support/wait.hpp"

namespace chimp::test {

Puzzle easy_puzzle(int number) {
    std::string top = "r";
    std::string bottom = "(r)";
    for (int bit = 0; bit < 6; ++bit) {
        top += (number >> bit & 1) != 0 ? " #" : " .";
        bottom += " .";
    }
    return parse_picture({top, bottom}).value();
}

std::string easy_code(int number) {
    return files::share_code(easy_puzzle(number));
}

void put_easy_level(const std::filesystem::path& file, int number) {
    put_file(file, files::level_text({easy_puzzle(number), "Easy " + std::to_string(number)}));
}

Visit::Visit(int levels) {
    for (int number = 1; number <= levels; ++number) {
        put_easy_level(folder / "levels" / (std::to_string(number) + ".json"), number);
    }
}

void Visit::start(const std::string& open, bool edit) {
    quit();
    game_.emplace(ui::Launch{.save_folder = folder / "save",
                             .campaign_folder = folder / "levels",
                             .home_folder = folder.path(),
                             .open = open,
                             .edit = edit,
                             .today = [this] { return today; },
                             .seed = 7,
                             .language = language,
                             .system_language = system_language,
                             .text_width = text_width,
                             .platform = platform});
    wait(0);
}

void Visit::mark_won(const std::string& board, const files::Result& result) const {
    files::Progress(folder / "save").record_win(board, result);
}

void Visit::mark_bookmark(const files::Bookmark& place) const {
    files::Progress(folder / "save").set_bookmark(place);
}

void Visit::send(const ui::Intent& intent, ui::Seconds after) {
    now_ += after;
    game().handle(intent, now_);
    wait(0);
}

void Visit::pointer(ui::Phase phase, ui::Point point, bool touch) {
    send(ui::Pointer{phase, point, touch});
}

void Visit::tap(ui::Point point, bool touch) {
    pointer(ui::Phase::down, point, touch);
    pointer(ui::Phase::up, point, touch);
}

void Visit::click(const std::string& button_name, bool touch) {
    const auto found = button(button_name);
    if (!found) {
        throw std::runtime_error("no button " + button_name + " on " + screen());
    }
    tap(found->box.centre(), touch);
}

void Visit::wait(ui::Seconds seconds) {
    now_ += seconds;
    wait_until([this] {
        game().advance(now_);
        const ui::View shown = view();
        return !shown.saving && !shown.reading;
    });
}

void Visit::wait_for_work() {
    wait_until([this] {
        wait(0);
        return !view().working;
    });
}

void Visit::win() {
    wait_for_work();
    const ui::Grid grid = view().board.value().grid;
    pointer(ui::Phase::down, grid.centre({0, 0}));
    pointer(ui::Phase::move, grid.centre({0, 1}));
    pointer(ui::Phase::up, grid.centre({0, 1}));
    wait(5);
}

std::optional<ui::Button> Visit::button(const std::string& name) {
    const auto buttons = view().all<ui::Button>();
    const auto found = std::ranges::find(buttons, name, &ui::Button::name);
    return found == buttons.end() ? std::nullopt : std::optional(*found);
}

std::string Visit::words() {
    const ui::View shown = view();
    std::string all;
    for (const auto& label : shown.all<ui::Label>()) {
        all += label.text + "\n";
    }
    for (const auto& counter : shown.all<ui::Counter>()) {
        all += counter.caption + " " + counter.value + "\n";
    }
    for (const auto& bubble : shown.all<ui::Bubble>()) {
        all += bubble.title + " " + bubble.text + "\n";
    }
    return all;
}

std::vector<ui::Cue> Visit::cues() {
    std::vector<ui::Cue> all;
    for (const ui::Effect& effect : game().take_effects()) {
        if (const auto* sound = std::get_if<ui::Sound>(&effect)) {
            all.push_back(sound->cue);
        }
    }
    return all;
}

std::string Visit::copied_text() {
    std::string text;
    for (const ui::Effect& effect : game().take_effects()) {
        if (const auto* copy = std::get_if<ui::CopyText>(&effect)) {
            text = copy->text;
        }
    }
    return text;
}

std::string Visit::words_on(const std::string& name) {
    const ui::Rect box = button(name).value().box;
    std::string all;
    for (const auto& label : view().all<ui::Label>()) {
        all += box.contains(label.box.centre()) ? label.text + "\n" : "";
    }
    return all;
}

} // namespace chimp::test
