#include "play/teacher.hpp"

#include <utility>

namespace chimp::ui {

Teacher::Teacher(const modes::Round& round, files::Progress& progress, const i18n::Translator& tr,
                 Cues& cues)
    : progress_(progress), tr_(tr), cues_(cues),
      needs_rules_(std::holds_alternative<Puzzle>(round.board) && !round.is_test_play() &&
                   round.milestone() != modes::Milestone::first_levels),
      hint_(round.text.hint_in(tr.language())) {}

bool Teacher::has_newcomer() const {
    return needs_rules_ && progress_.save().results.empty();
}

void Teacher::explain_help_once(bool is_fewest_shown, modes::Milestone milestone) {
    const files::Settings& settings = progress_.settings();
    if (settings.was_told_of_less_help || settings.hide_fewest || has_newcomer()) {
        return;
    }
    if (!is_fewest_shown) {
        cues_.notices.add(
            tr_("First find a way! Fewest comes back once a level is solved. Settings "
                "can change that."));
    } else if (milestone == modes::Milestone::past_first_chapter && settings.dead_end_warnings &&
               !settings.fewest_once_solved) {
        cues_.notices.add(
            tr_("Want less help? Settings can hide Fewest, and stop the chimp calling dead ends."));
    } else {
        return;
    }
    progress_.toggle(&files::Settings::was_told_of_less_help);
}

bool Teacher::give_hint(bool can_earn_banana) {
    if (hint_.empty()) {
        return false;
    }
    shown_hint_ = {"", std::exchange(hint_, "")};
    cues_.sound(Cue::hoot_curious);
    cues_.notices.remark(can_earn_banana ? tr_("That hint was free. The next one costs the banana.")
                                         : tr_("Ask again for more help."));
    return true;
}

void Teacher::explain_fewest_once() {
    if (shown_hint_.empty() && !progress_.settings().was_told_of_fewest) {
        progress_.toggle(&files::Settings::was_told_of_fewest);
        speech_ = {tr_("Fewest went up"),
                   tr_("It’s the best you can still finish in. Undo brings it back down.")};
    }
}

} // namespace chimp::ui
