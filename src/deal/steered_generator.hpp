#pragma once

#include "generator.hpp"

namespace chimp::deal {

/// Returns the first puzzle that it finds which needs every idea and meets every Requirement, or
/// nothing if it reaches its work limit or is cancelled.
std::optional<Candidate> generate_steered(DealRequest request,
                                          const std::vector<solve::Idea>& needs, Random& random,
                                          const std::atomic<bool>* cancel);

} // namespace chimp::deal
