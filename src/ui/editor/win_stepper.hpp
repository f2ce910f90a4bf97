#pragma once

#include "kit/page.hpp"

#include "chimp/edit/level_analyser.hpp"

namespace chimp::ui {

/// Lets the player choose one of the draft's known wins, and shows it a move at a time.
class WinStepper {
public:
    WinStepper(const i18n::Translator& translator, const edit::LevelAnalysis& analysis)
        : tr(translator), analysis_(analysis) {}

    /// Refreshes the list of wins. Until the player chooses one for this board and these pins, the
    /// chosen win is the first that goes round a pin, or else the shortest.
    void advance();

    /// Returns true while the board shows a step of a win instead of the draft.
    bool stepping() const { return step_.has_value(); }
    std::vector<Move> moves_played() const;

    void cycle_win(int by);

    /// Steps forward or back. Past either end of the win, the draft is shown again.
    void step(int by);

    /// Shows the draft again. Returns true if a step was being shown.
    bool stop();

    void show_choice(Page& page, Rect box, const HandlerOf<int>& press) const;
    void show_stepper(Page& page, Rect box, const HandlerOf<int>& press) const;
    void show_step(Page& page, Grid grid) const;

    /// Draws all the moves of the chosen win over the draft, if that win goes round a pin.
    void show_way_round(Page& page, Grid grid) const;

    const i18n::Translator& tr;

private:
    struct Win {
        std::string title;
        std::vector<Move> moves;
        bool goes_round_pin = false;
    };

    std::vector<Win> known_wins() const;
    std::string step_text() const;

    const edit::LevelAnalysis& analysis_;
    Puzzle puzzle_;
    solve::Pins pins_;
    std::vector<Win> wins_;
    std::size_t chosen_ = 0;
    bool is_players_choice_ = false;
    std::vector<Move> moves_; ///< The moves of the chosen win.
    std::optional<std::size_t> step_;
};

} // namespace chimp::ui
