#pragma once

#include "kit/labels.hpp"

#include "chimp/solve/idea.hpp"
#include "chimp/ui/scene.hpp"

namespace chimp::ui {

i18n::Message label(solve::Technique technique);
i18n::Message label(Scene scene);

/// Returns a text such as "stopper (mud)".
std::string idea_text(const i18n::Translator& tr, solve::Idea idea);

} // namespace chimp::ui
