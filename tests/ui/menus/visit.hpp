#pragma once

#include "chimp/deal/date.hpp"
#include "chimp/files/save.hpp"
#include "chimp/ui/game.hpp"
#include "support/scratch.hpp"
#include "support/text_width.hpp"

#include <optional>
#include <vector>

namespace chimp::test {

/// Returns a level of the test campaign. Each has its own board, which rolling a1 to a2 wins.
Puzzle easy_puzzle(int number);
std::string easy_code(int number);
void put_easy_level(const std::filesystem::path& file, int number);

/// Runs the game on a campaign of easy levels, with its own save folder, clock and date.
class Visit {
public:
    explicit Visit(int levels = 5);

    /// Quits the game if it is running, and starts it.
    void start(const std::string& open = "", bool edit = false);
    void quit() { game_.reset(); }

    /// Changes the save, as earlier play would have. The game must not be running.
    void mark_won(const std::string& board, const files::Result& result = {1, 1, false}) const;
    void mark_bookmark(const files::Bookmark& place) const;

    /// Each of these input functions also waits until the screen has finished reading and writing
    /// files. The game's clock stands still meanwhile.
    void send(const ui::Intent& intent, ui::Seconds after = 0.05);
    void key(const std::string& name) { send(ui::KeyPress{name}); }
    void pointer(ui::Phase phase, ui::Point point, bool touch = false);
    void tap(ui::Point point, bool touch = false);
    void click(const std::string& button_name, bool touch = false);
    void wait(ui::Seconds seconds);
    void wait_for_work();

    /// Drags the ball on a1 down into its ring.
    void win();

    ui::Game& game() { return game_.value(); }
    ui::Seconds now() const { return now_; }
    ui::View view() { return game().view(); }
    const files::Settings& settings() { return game_.value().settings(); }
    std::string screen() { return view().screen; }
    std::string level() { return view().play.value().level; }
    std::optional<ui::Button> button(const std::string& name);

    /// Returns the text of every label, counter and bubble on the screen, each on its own line.
    std::string words();

    /// Returns the sounds that were played since the game's effects were last taken.
    std::vector<ui::Cue> cues();

    /// Returns the last text that was copied since the game's effects were last taken.
    std::string copied_text();

    /// Returns the text that lies within the button of this name.
    std::string words_on(const std::string& name);

    Scratch folder;
    deal::Date today = deal::make_date(2026, 12, 31);

    std::optional<i18n::Language> language;
    i18n::Language system_language;
    ui::TextWidth text_width = rough_text_width;
    ui::Platform platform;

private:
    ui::Seconds now_ = 100;
    std::optional<ui::Game> game_;
};

} // namespace chimp::test
