#pragma once

#include "kit/board_controller.hpp"

#include "chimp/files/progress.hpp"
#include "chimp/modes/destination.hpp"

namespace chimp::ui {

/// What the chimp explains that the solver does not know: the written hint, and what is said once.
class Teacher {
public:
    Teacher(const modes::Round& round, files::Progress& progress, Cues& cues);

    /// True if the written hint was given, so that the solver need not be asked.
    bool give_hint(bool can_earn_banana);

    /// True while asking for a hint costs nothing.
    bool has_free_hint() const { return !hint_.empty(); }

    /// What is being said has been heard, or no longer applies.
    void hush() { speech_ = shown_hint_ = {}; }
    void fewest_rose();

    /// Each is empty while there is nothing to say.
    const Speech& shown_hint() const { return shown_hint_; }
    const Speech& speech() const { return speech_; }

private:
    files::Progress& progress_;
    Cues& cues_;
    std::string hint_; ///< Until it has been given.
    Speech speech_;
    Speech shown_hint_;
};

} // namespace chimp::ui
