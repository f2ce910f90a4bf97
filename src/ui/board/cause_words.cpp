#include "board/cause_words.hpp"

#include "kit/labels.hpp"

#include "chimp/rules/notation.hpp"

namespace chimp::ui {

std::string dead_end_sentence(const i18n::Translator& tr, const solve::Cause& cause) {
    const std::string colour = tr(label(cause.colour));
    return cause.ring ? tr("This ring can’t get its colour now: {}.", colour)
                      : tr("The rings want more of one colour than there is: {}.", colour);
}

std::string unwinnable_sentence(const i18n::Translator& tr, const solve::Cause& cause) {
    const std::string colour = tr(label(cause.colour));
    if (cause.ring) {
        return tr("The ring on {} can’t get its colour: {}.", name(*cause.ring), colour);
    }
    return tr("The rings want more of one colour than there is: {}. They want {} and the balls "
              "hold {}.",
              colour, cause.wanted, cause.held);
}

} // namespace chimp::ui
