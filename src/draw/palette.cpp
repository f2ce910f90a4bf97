#include "palette.hpp"

#include "scenes/scenery.hpp"

#include <algorithm>

namespace chimp::draw {
namespace {

constexpr MixColours from_hex(const std::array<std::uint32_t, colours.size() + 1>& codes) {
    MixColours mixes;
    std::ranges::transform(codes, mixes.begin(), rgb);
    return mixes;
}

// The four rows hold the plain colours, then those mixed with white, with black and with both.
// clang-format off
constexpr auto normal_mixes = from_hex({
    0x9A958C, 0xD92B3A, 0xFFD43B, 0xF98A1E, 0x3F8FF2, 0x6E34A8, 0x35B779, 0x5C4230,
    0xFFFFFF, 0xFF9FB8, 0xFFF0A6, 0xFFC59A, 0xA8D8FF, 0xC9A7F0, 0xA4EBC6, 0xB3957A,
    0x24232B, 0x7A1228, 0x85791A, 0x9A4212, 0x1C3678, 0x431A55, 0x145236, 0x382619,
    0x93979E, 0xB56F76, 0xBDB27A, 0xBC8D68, 0x6F8CB0, 0x85709C, 0x769C86, 0x77685C});

constexpr auto high_contrast_mixes = from_hex({
    0x808080, 0xD50F25, 0xFFE11F, 0xFF9214, 0x1668E3, 0x5A189A, 0x0A8F4C, 0x3F2A1B,
    0xFFFFFF, 0xFF9CBC, 0xFFF6B0, 0xFFC699, 0x9CD4FF, 0xD0A8FF, 0x9BF2C4, 0xC9A888,
    0x000000, 0x70001C, 0x6B6000, 0x8A3400, 0x0A2470, 0x360A4C, 0x03442A, 0x21140A,
    0xA9ADB4, 0xA4505A, 0xC4B873, 0xC9966C, 0x4A6C9C, 0x705690, 0x4C7A60, 0x66574B});
// clang-format on

constexpr Palette normal_palette{
    .backdrop_light = rgb(0x21574E),
    .backdrop_dark = rgb(0x0F302C),
    .leaf = faded(rgb(0x4FB58A), 0.15F),
    .well = faded(rgb(0x06201D), 0.5F),
    .button = rgb(0x2F665D),
    .tray = rgb(0xE6D3AC),
    .floor = rgb(0xFBF3E2),
    .wall = rgb(0x52776F),
    .ice_light = rgb(0xE3F7FD),
    .ice_deep = rgb(0xB5E3F3),
    .ice_edge = rgb(0x8FCDE4),
    .cream = rgb(0xFBF3E2),
    .dim = rgb(0xBCCDC1),
    .accent = rgb(0xFFD43B),
    .good = rgb(0x7FE3A8),
    .bad = rgb(0xFF9C8F),
    .ink = rgb(0x2B2A33),
    .faint_ink = rgb(0x5B5760),
    .bad_ink = rgb(0xB01E2C),
    .mixes = normal_mixes,
    .tints = {rgb(0xDE2B3A), rgb(0xFFD93B), rgb(0x2F74EE), rgb(0x1C9E55), rgb(0xFA8A1E),
              rgb(0x8340C9), rgb(0xFF9CCB), rgb(0x62DDEB), rgb(0x8A5530), rgb(0xF6F3EC),
              rgb(0xA4DC38), rgb(0x353A4C), rgb(0xA3A8B0), rgb(0x1F3591), rgb(0x0E8C8C),
              rgb(0xE22BB4), rgb(0x72761B), rgb(0x801A33), rgb(0xC6AEF5), rgb(0xE5C493)},
};

constexpr Palette high_contrast_palette{
    .high_contrast = true,
    .line_weight = 1.8F,
    .backdrop_light = rgb(0x071715),
    .backdrop_dark = rgb(0x000000),
    .leaf = faded(rgb(0x4FB58A), 0.08F),
    .well = black,
    .button = rgb(0x10302B),
    .tray = rgb(0xA8946A),
    .floor = white,
    .wall = rgb(0x1B2B28),
    .ice_light = rgb(0xCDF1FF),
    .ice_deep = rgb(0x94D8F5),
    .ice_edge = rgb(0x0B4A6B),
    .cream = white,
    .dim = rgb(0xE4ECE7),
    .accent = rgb(0xFFE11F),
    .good = rgb(0x7DFFB0),
    .bad = rgb(0xFFB0A6),
    .ink = black,
    .faint_ink = rgb(0x1E1E22),
    .bad_ink = rgb(0x8C0010),
    .mixes = high_contrast_mixes,
    .tints = {rgb(0xE00F25), rgb(0xFFE11F), rgb(0x1560F0), rgb(0x078A42), rgb(0xFF9214),
              rgb(0x8A2BE2), rgb(0xFFA3D4), rgb(0x55E8F7), rgb(0x80481F), white,
              rgb(0xA2EB26), rgb(0x24273A), rgb(0xABB0B8), rgb(0x142A94), rgb(0x008585),
              rgb(0xE616B4), rgb(0x6B7008), rgb(0x7D0A28), rgb(0xCDB4FF), rgb(0xEDC890)},
};

/// Symbols are drawn dark on a colour whose luma is at least this, and white on any other.
constexpr float light_luma = 0.58F;

} // namespace

Rgba Palette::of(ui::Tone tone) const {
    const std::array tones{cream, dim, accent, good, bad, ink, faint_ink, bad_ink};
    return tones.at(static_cast<std::size_t>(tone));
}

Rgba Palette::of(const ui::Paint& paint) const {
    if (const auto* tint = std::get_if<ui::Tint>(&paint)) {
        return tints.at(tint_index(*tint));
    }
    return mixes.at(bits(std::get<Colour>(paint)));
}

Rgba Palette::edge_of(Rgba colour) const {
    if (high_contrast) {
        return black;
    }
    // A scene's ice and floor may be no lighter than a pale piece, so its outline must be darker.
    if (board_scene && luma(colour) >= light_luma) {
        return darker(legible(colour), 0.12F);
    }
    return darker(colour, between(0.3F, 0.56F, paleness(colour)));
}

Rgba Palette::mark_on(Rgba colour) const {
    if (luma(colour) < light_luma) {
        return white;
    }
    return high_contrast ? black : between(colour, rgb(0x241608), 0.86F);
}

Rgba Palette::legible(Rgba colour) const {
    const float wanted = high_contrast ? 0.25F : 0.46F;
    // Yellow is shifted towards gold, because dark yellow would be mistaken for the mix olive.
    colour.green *= 1 - 0.17F * saturate(colour.red + colour.green - 1 - colour.blue);
    return darker(colour, std::max(0.18F, 1 - wanted / luma(colour)));
}

Palette palette_for(bool high_contrast, std::optional<ui::Scene> scene, bool is_calmed) {
    Palette palette = high_contrast ? high_contrast_palette : normal_palette;
    if (scene && !high_contrast) {
        const Rgba plate = scene_art(*scene).button_colour;
        palette.over_scene = true;
        palette.button = plate;
        palette.backdrop_light = darker(plate, 0.15F);
        palette.backdrop_dark = darker(plate, 0.55F);
        palette.well = faded(darker(plate, 0.48F), 0.88F);
        palette.dim = between(palette.cream, plate, 0.17F);
    }
    if (palette.over_scene && !is_calmed) {
        palette.board_scene = scene;
        // The ice is deeper than on the plain board, so that snow or slate is never taken for it.
        palette.ice_light = rgb(0xB4E6FB);
        palette.ice_deep = rgb(0x68BEEC);
        palette.ice_edge = rgb(0x3F93C8);
    }
    return palette;
}

} // namespace chimp::draw
