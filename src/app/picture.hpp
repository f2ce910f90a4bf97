#pragma once

#include "chimp/i18n/translator.hpp"

#include <iosfwd>
#include <string>

namespace chimp::app {

/// Draws a level or a pack into a PNG file, with no display. Prints any errors, and returns false
/// if there were some. A pack is drawn even if some of its levels are invalid.
bool write_picture(const i18n::Translator& tr, const std::string& level, const std::string& file,
                   std::ostream& errors);

} // namespace chimp::app
