#include "editor/tool_messages.hpp"

#include "editor/editor_labels.hpp"

#include "chimp/rules/notation.hpp"

#include <fmt/ranges.h>

namespace chimp::ui {
namespace {

std::string nudge_sentence(const i18n::Translator& tr, deal::Nudge nudge) {
    const bool is_wall = nudge.piece == deal::NudgedPiece::wall;
    if (!nudge.from) {
        const std::string to = name(nudge.to.value());
        return is_wall ? tr("Added a wall on {}.", to) : tr("Added ice on {}.", to);
    }
    const std::string from = name(*nudge.from);
    if (!nudge.to) {
        return is_wall ? tr("Removed the wall on {}.", from) : tr("Removed the ice on {}.", from);
    }
    constexpr std::array moves{i18n::message("Moved the wall from {} to {}."),
                               i18n::message("Moved the ice from {} to {}."),
                               i18n::message("Moved the filter from {} to {}."),
                               i18n::message("Moved the ring from {} to {}."),
                               i18n::message("Moved the ball from {} to {}.")};
    return tr(moves.at(static_cast<std::size_t>(nudge.piece)), from, name(*nudge.to));
}

i18n::Message tool_refusal_message(deal::Refusal refusal) {
    switch (refusal) {
    case deal::Refusal::no_balls:
        return i18n::message("Add a ball first");
    case deal::Refusal::no_rings:
        return i18n::message("Add a ring first");
    case deal::Refusal::no_moves:
        return i18n::message("No ball can move");
    case deal::Refusal::already_won:
        return i18n::message("The level is won at the start");
    case deal::Refusal::unwinnable:
        return i18n::message("The level cannot be won yet");
    case deal::Refusal::too_big:
        return i18n::message("Too many positions: try fewer balls or a smaller board");
    case deal::Refusal::cancelled:
        return i18n::message("Stopped");
    case deal::Refusal::rings_already_best:
        return i18n::message("No other rings would do better");
    case deal::Refusal::nothing_harder:
        return i18n::message("No small change made it harder");
    case deal::Refusal::already_tidy:
        return i18n::message("Every piece matters already");
    case deal::Refusal::answer_is_shortest:
        return i18n::message("Par cannot rise while the answer that you kept wins: unpin it first");
    case deal::Refusal::answer_fails:
        return i18n::message(
            "The answer that you kept does not work on this board: unpin it first");
    case deal::Refusal::answer_avoids_need:
        return i18n::message("The answer that you kept does without a pinned idea: unpin it first");
    case deal::Refusal::no_rings_keep_pins:
        return i18n::message("No rings were found that make every pin true");
    case deal::Refusal::already_true:
        return i18n::message("It can be won, and every pin is true already");
    case deal::Refusal::lacks_pieces:
        return i18n::message("Add the balls, rings or filters that this pin calls for: {}");
    case deal::Refusal::no_nudges_help:
        return i18n::message("No nudges were found that make every pin true");
    case deal::Refusal::nothing_dealt:
        return i18n::message("No board was found: try another par, or fewer pins");
    }
    return {};
}

} // namespace

std::string refusal_text(const i18n::Translator& tr, const deal::ToolResult& result) {
    return tr(tool_refusal_message(result.refusal.value()),
              result.idea ? idea_text(tr, *result.idea) : "");
}

std::string nudges_text(const i18n::Translator& tr, const std::vector<deal::Nudge>& nudges) {
    std::vector<std::string> sentences(nudges.size());
    std::ranges::transform(nudges, sentences.begin(),
                           [&](deal::Nudge nudge) { return nudge_sentence(tr, nudge); });
    return fmt::format("{}", fmt::join(sentences, " "));
}

} // namespace chimp::ui
