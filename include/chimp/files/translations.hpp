#pragma once

#include "chimp/i18n/language.hpp"

#include <map>
#include <string>

namespace chimp::files {

/// A designer's texts in other languages. It maps a language's code to its texts, by their keys.
using Translations = std::map<std::string, std::map<std::string, std::string>>;

/// Returns the text of this key in the closest language that has one, or else `original`.
std::string translated(const Translations& translations, const i18n::Language& language,
                       const std::string& key, const std::string& original);

} // namespace chimp::files
