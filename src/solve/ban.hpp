#pragma once

#include "chimp/solve/technique.hpp"
#include "scene.hpp"

// `uses`, stated again for packed moves. Property tests tie the two.

namespace chimp::solve {

/// The places on the line where a roll would be an instance of the technique.
unsigned rolls_using(Technique technique, const Scene& scene, const Line& line);

bool push_uses(Technique technique, Change push);

} // namespace chimp::solve
