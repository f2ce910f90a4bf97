#pragma once

#include "chimp/deal/tools.hpp"
#include "chimp/i18n/translator.hpp"

namespace chimp::ui {

/// Says why a tool changed nothing. The result must have a refusal.
std::string refusal_text(const i18n::Translator& tr, const deal::ToolResult& result);

/// Describes each nudge in a sentence of its own.
std::string nudges_text(const i18n::Translator& tr, const std::vector<deal::Nudge>& nudges);

} // namespace chimp::ui
