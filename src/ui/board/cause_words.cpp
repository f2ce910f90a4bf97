#include "board/cause_words.hpp"

#include "kit/labels.hpp"

#include "chimp/rules/notation.hpp"

namespace chimp::ui {

std::string dead_end_sentence(const i18n::Translator& tr, const solve::LossCause& cause) {
    const std::string colour = tr(label(cause.colour));
    return cause.ring ? tr("This ring can’t get its colour now. Needs: {}", colour)
                      : tr("The rings want more of a colour than there is. Missing: {}", colour);
}

std::string unwinnable_sentence(const i18n::Translator& tr, const solve::LossCause& cause) {
    const std::string colour = tr(label(cause.colour));
    if (cause.ring) {
        return tr("The ring on {} can’t get its colour. Needs: {}", name(*cause.ring), colour);
    }
    return tr("The rings want {} of a colour, but the balls hold {}. Missing: {}", cause.wanted,
              cause.held, colour);
}

} // namespace chimp::ui
