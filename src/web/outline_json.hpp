#pragma once

#include "chimp/i18n/translator.hpp"
#include "chimp/ui/view.hpp"

namespace chimp::web {

/// Returns the `Outline` of web/page/module.ts, from which the page makes its elements.
std::string outline_json(const ui::View& view, const i18n::Translator& tr);

} // namespace chimp::web
