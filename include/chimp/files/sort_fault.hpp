#pragma once

#include "chimp/i18n/translator.hpp"
#include "chimp/sort/text.hpp"

// Both programs use these words for what is wrong with a Ball Sort text. Each is one printable line
// with no capital or full stop, as it follows a place or a heading and a colon.

namespace chimp::files {

std::string describe(const sort::TextFault& fault, const i18n::Translator& tr = {});
std::string describe(sort::TextWarning warning, const i18n::Translator& tr = {});

} // namespace chimp::files
