#pragma once

#include "chimp/deal/tools.hpp"
#include "chimp/i18n/translator.hpp"

namespace chimp::ui {

i18n::Message tool_refusal_message(deal::Refusal refusal);

/// Describes each nudge in a sentence of its own.
std::string nudges_text(const i18n::Translator& tr, const std::vector<deal::Nudge>& nudges);

} // namespace chimp::ui
