#pragma once

#include <array>
#include <string_view>

namespace chimp::files {

/// The values that a chapter's "scene" may have, in the order of the campaign.
inline constexpr auto scene_names = std::to_array<std::string_view>(
    {"forest", "canopy", "treetops", "clouds", "falls", "hollow", "temple", "summit", "stars"});

} // namespace chimp::files
