#pragma once

#include "chimp/deal/random.hpp"

#include <string>

namespace chimp::deal {

/// Two words to know a level by: "Quiet lagoon".
std::string draw_name(Random& random);

} // namespace chimp::deal
