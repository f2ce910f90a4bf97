#pragma once

#include "kit/board_controller.hpp"

#include "chimp/files/progress.hpp"
#include "chimp/modes/destination.hpp"

namespace chimp::ui {

/// Gives the help that does not come from the solver: the level's written hint, and the
/// explanations that each player gets only once.
class Teacher {
public:
    Teacher(const modes::Round& round, files::Progress& progress, const i18n::Translator& tr,
            Cues& cues);

    /// True if the player has never won, and has come to this board without the first lessons.
    bool has_newcomer() const;

    /// Says why Fewest is missing or, to a player who always sees it, that it can be hidden.
    void explain_help_once(bool is_fewest_shown, modes::Milestone milestone);

    /// Shows the written hint. Returns false if there is none left, so the solver must be asked.
    bool give_hint(bool can_earn_banana);

    /// True while asking for a hint costs nothing.
    bool has_free_hint() const { return !hint_.empty(); }

    void stop_speaking() { speech_ = shown_hint_ = {}; }
    void explain_fewest_once();

    /// Each of these is empty while there is nothing to say.
    const Speech& shown_hint() const { return shown_hint_; }
    const Speech& speech() const { return speech_; }

private:
    files::Progress& progress_;
    const i18n::Translator& tr_;
    Cues& cues_;
    bool needs_rules_;
    std::string hint_; ///< This is cleared once the hint has been given.
    Speech speech_;
    Speech shown_hint_;
};

} // namespace chimp::ui
