#include "play/level_watch.hpp"

#include "kit/layout.hpp"

namespace chimp::ui {

std::optional<modes::Round> LevelWatch::reloaded(const modes::Round& round, Seconds now) {
    if (!watch_.changed(now)) {
        return std::nullopt;
    }
    const files::LevelReading reading = files::read_level(watch_.path());
    errors_.clear();
    for (const files::Problem& error : reading.errors) {
        errors_.push_back(files::describe(files::name_of(watch_.path()), error));
    }
    if (!reading.level) {
        return std::nullopt;
    }
    const auto read = std::get<modes::Round>(modes::with_level(round, reading));
    const bool differs = read.bookmark != round.bookmark || read.text != round.text;
    return differs ? std::optional(read) : std::nullopt;
}

void LevelWatch::lay_out(Page& page) const {
    page.view.wake_at(watch_.next_look());
    if (errors_.empty()) {
        return;
    }
    constexpr std::size_t most_shown = 4;
    const float scale = page.env.scale();
    const std::size_t shown = std::min(errors_.size(), most_shown);
    const float line = 46 * scale;
    const float margin = 18 * scale;
    const Rect card{margin, header_height * scale, page.env.size.width - 2 * margin,
                    line * static_cast<float>(shown + 1) + margin};
    page.add(Panel{card, Surface::card, 16 * scale});

    const std::string title =
        errors_.size() == shown
            ? page.env.tr("The file has errors; this is the last good board")
            : page.env.tr("The file has errors; this is the last good board ({} more not shown)",
                          errors_.size() - shown);
    Rect row{card.x + margin, card.y + margin / 2, card.width - 2 * margin, line};
    page.add(Label{row, title, 22 * scale, Tone::bad_ink, Align::left});
    for (std::size_t i = 0; i < shown; ++i) {
        row.y += line;
        page.add(Label{row, errors_[i], 17 * scale, Tone::ink, Align::left, 2});
    }
    page.view.play->errors = errors_;
}

} // namespace chimp::ui
