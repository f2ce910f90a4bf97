#include "level/level_screen.hpp"

#include "level/level_table.hpp"
#include "parts.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"

namespace chimp::screens {
namespace {

Stage with_board(Stage stage, const Puzzle& puzzle) {
    stage.place.board = files::share_code(puzzle);
    return stage;
}

} // namespace

LevelScreen::LevelScreen(Context& context, const Puzzle& puzzle, Stage stage)
    : PlayScreen(context, with_board(std::move(stage), puzzle),
                 std::make_unique<LevelTable>(context, puzzle)),
      watch_(this->stage().place.path) {}

void LevelScreen::advance() {
    PlayScreen::advance();
    if (watch_.changed(context().now)) {
        reload();
    }
}

void LevelScreen::reload() {
    const std::filesystem::path& path = watch_.path();
    const files::Reading reading = files::read_level(path);
    errors_.clear();
    for (const files::Problem& error : reading.errors) {
        errors_.push_back(files::describe(files::to_text(path.filename()), error));
    }
    if (!reading.level) {
        return;
    }
    Stage reloaded = with_board(stage(), reading.level->puzzle);
    reloaded.place.name = reading.level->name;
    reloaded.tip = reading.level->tip;
    if (reloaded.place != stage().place || reloaded.tip != stage().tip) {
        context().replace(
            std::make_shared<LevelScreen>(context(), reading.level->puzzle, reloaded));
        context().notices.remark("Reloaded");
    }
}

void LevelScreen::lay_out(Page& page) {
    PlayScreen::lay_out(page);
    page.view.wake_at(watch_.next_look());
    if (!errors_.empty()) {
        add_errors(page);
    }
}

void LevelScreen::add_errors(Page& page) const {
    constexpr std::size_t most_shown = 4;
    const float scale = context().scale();
    const std::size_t shown = std::min(errors_.size(), most_shown);
    const float line = 46 * scale;
    const float margin = 18 * scale;
    const Rect card{margin, header_height * scale, context().size.width - 2 * margin,
                    line * static_cast<float>(shown + 1) + margin};
    page.add(Panel{card, Surface::card, 16 * scale});

    std::string title = "The file has errors; this is the last good board";
    if (errors_.size() > shown) {
        title += " (" + std::to_string(errors_.size() - shown) + " more not shown)";
    }
    Rect row{card.x + margin, card.y + margin / 2, card.width - 2 * margin, line};
    page.add(Label{row, title, 22 * scale, Tone::bad_ink, Align::left});
    for (std::size_t i = 0; i < shown; ++i) {
        row.y += line;
        page.add(Label{row, errors_[i], 17 * scale, Tone::ink, Align::left, 2});
    }
    page.view.play->errors = errors_;
}

} // namespace chimp::screens
