#pragma once

#include "canvas.hpp"
#include "chimp_pose.hpp"

namespace chimp::draw {

inline constexpr Rgba chimp_fur = rgb(0x82502C);
inline constexpr Rgba chimp_skin = rgb(0xF8D5A8);
inline constexpr Rgba chimp_dark_skin = rgb(0xE5AD7C);

/// Draws the chimp's head centred on (0, 0). With ears and tuft it reaches 34 to each side, 29 up
/// and 22 down. His tuft, ears and hat are left behind by `trail`.
void draw_head(const Canvas& canvas, const Face& face, Point trail, std::optional<ui::Scene> hat);

} // namespace chimp::draw
