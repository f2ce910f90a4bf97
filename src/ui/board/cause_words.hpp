#pragma once

#include "chimp/i18n/translator.hpp"
#include "chimp/solve/cause.hpp"

namespace chimp::ui {

/// Tells a player why the position is a dead end. The caller marks the ring that is meant.
std::string dead_end_sentence(const i18n::Translator& tr, const solve::LossCause& cause);

/// Explains why a level cannot be won even from its start.
std::string unwinnable_sentence(const i18n::Translator& tr, const solve::LossCause& cause);

} // namespace chimp::ui
