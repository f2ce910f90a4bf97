#pragma once

#include "chimp/i18n/translator.hpp"
#include "chimp/solve/cause.hpp"

namespace chimp::ui {

/// For a player at a dead end, with the ring marked.
std::string dead_end_sentence(const i18n::Translator& tr, const solve::Cause& cause);

/// For a level that cannot be won from its start.
std::string unwinnable_sentence(const i18n::Translator& tr, const solve::Cause& cause);

} // namespace chimp::ui
