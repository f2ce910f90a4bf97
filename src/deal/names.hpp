#pragma once

#include "chimp/deal/random.hpp"

#include <string>

namespace chimp::deal {

/// Returns a random two-word title for a level, such as "Quiet lagoon".
std::string random_name(Random& random);

} // namespace chimp::deal
