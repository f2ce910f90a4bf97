#pragma once

#include <string>
#include <vector>

namespace chimp::app {

/// Returns the codes of the user's languages, such as "de_AT", with the most preferred first.
std::vector<std::string> preferred_locales();

} // namespace chimp::app
