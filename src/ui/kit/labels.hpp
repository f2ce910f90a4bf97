#pragma once

#include "chimp/i18n/translator.hpp"
#include "chimp/rules/colour.hpp"
#include "chimp/ui/pieces.hpp"

// These functions give the translated label of a thing. Its id comes from name(), and is for files,
// saves and the trace. A label must stand alone, as in "Needs: mud", and is never put into a
// sentence, where another language would have to inflect it.

namespace chimp::ui {

i18n::Message label(Colour colour);
i18n::Message label(Tint tint);

/// Takes a KeyPress::key. A key that has a letter or a symbol on it is its own label.
std::string key_label(const i18n::Translator& tr, const std::string& key);

} // namespace chimp::ui
