#pragma once

#include "kit/labels.hpp"

#include "chimp/solve/technique.hpp"
#include "chimp/ui/scene.hpp"

namespace chimp::ui {

i18n::Message label(solve::Technique technique);
i18n::Message label(Scene scene);

} // namespace chimp::ui
