#include "scenery.hpp"

// No scene has a wide patch as light as the tray, so that the board stands out against each.
//   Single{motif, position, size, colours, angle, gradient_end}
//   Row{motif, baseline, size, spacing, colours, hill_height}

namespace chimp::draw {
namespace {

namespace landmark = ui::landmark;

using layer::Glow;
using layer::Ridge;
using layer::Row;
using layer::Single;
using layer::Sky;
using layer::Specks;

constexpr Rgba translucent(std::uint32_t hex, float opacity) {
    return faded(rgb(hex), opacity);
}

constexpr MotifColours gradient(std::uint32_t top, std::uint32_t bottom, Rgba trim = unpainted,
                                Rgba detail = unpainted) {
    return {rgb(top), rgb(bottom), trim, detail};
}

constexpr MotifColours flat(std::uint32_t body, Rgba trim = unpainted, Rgba detail = unpainted) {
    return gradient(body, body, trim, detail);
}

constexpr MotifColours rimmed(std::uint32_t top, std::uint32_t bottom, std::uint32_t rim) {
    return {.top = rgb(top), .bottom = rgb(bottom), .rim = rgb(rim)};
}

/// Returns colours for a translucent motif that fades to nothing at its bottom.
constexpr MotifColours fading(std::uint32_t hex, float opacity) {
    return {translucent(hex, opacity), translucent(hex, 0)};
}

/// Returns the layer for a motif that the map's trail climbs.
constexpr Single climbed(Motif motif, ui::Landmark place, MotifColours colours,
                         float gradient_end = -1) {
    return {motif, place.position, place.size, colours, 0, gradient_end};
}

// clang-format off
constexpr auto forest_layers = std::to_array<Layer>({
    Sky{0, 0.55F, rgb(0x4C9468), rgb(0xB4D284)},
    Sky{0.55F, 1, rgb(0xB4D284), rgb(0x8DBC78)},
    Glow{{0.68F, 0.2F}, {0.62F, 0.62F}, translucent(0xF6EC9E, 0.75F)},
    Ridge{{motif::trunk, 0.63F, 0.34F, 0.12F, gradient(0x8FBB7A, 0xA3C880), 0.02F}},
    Row{motif::foliage, 0.08F, 0.14F, 0.2F, flat(0x66A46C), 0.06F},
    Ridge{{motif::treetop, 0.7F, 0.045F, 0.07F, gradient(0x74AB6C, 0x88B873), 0.025F}},
    Row{motif::trunk, 0.74F, 0.58F, 0.27F, gradient(0x4C8B60, 0x6BA368, translucent(0xD5E592, 0.25F)), 0.01F},
    Ridge{{motif::fern, 0.78F, 0.075F, 0.15F, gradient(0x4A8C58, 0x56975C), 0.02F}},
    Row{motif::foliage, 0.02F, 0.14F, 0.2F, flat(0x35754F, rgb(0x47895A)), 0.04F},
    Single{motif::rays, {0.76F, -0.14F}, 0.9F, fading(0xFFF3B0, 0.3F), 0, 1.15F},
    Row{motif::trunk, 0.86F, 0.95F, 0.66F, gradient(0x21573F, 0x2F6C47, translucent(0xA9CF78, 0.25F)), 0.01F},
    Ridge{{motif::grass, 0.87F, 0.035F, 0.05F, gradient(0x2F6E47, 0x245A3E), 0.02F}},
    Glow{{0.52F, 0.88F}, {0.5F, 0.06F}, translucent(0xC4DC7C, 0.35F)},
    climbed(motif::great_tree, landmark::forest_tree, gradient(0x33402A, 0x4E4228, translucent(0xB8B068, 0.3F), translucent(0x142418, 0.35F))),
    Single{motif::trunk, {0.005F, 0.96F}, 1.6F, flat(0x123830, rgb(0x1F4F3A))},
    Single{motif::trunk, {1, 0.96F}, -1.5F, flat(0x123830, rgb(0x1F4F3A))},
    Row{motif::foliage, -0.04F, 0.14F, 0.19F, flat(0x153F33, rgb(0x235740)), 0.03F},
    Single{motif::mushrooms, {0.2F, 0.95F}, 0.085F, flat(0xC9C394, rgb(0xC9553F), rgb(0xEBD9B0))},
    Single{motif::mushrooms, {0.66F, 0.95F}, -0.06F, flat(0xC9C394, rgb(0xD18A3A), rgb(0xEBD9B0))},
    Ridge{{motif::grass, 0.96F, 0.045F, 0.07F, flat(0x10332B), 0.012F}},
    Single{motif::fern, {0.05F, 1.01F}, 0.3F, gradient(0x2A7048, 0x0E2E28)},
    Single{motif::fern, {0.94F, 1.02F}, 0.27F, gradient(0x2A7048, 0x0E2E28)},
    Specks{0.15F, 0.85F, 36, 0.0028F, translucent(0xFFF6B8, 0.7F), 4},
});

constexpr auto canopy_layers = std::to_array<Layer>({
    Sky{0, 0.58F, rgb(0x1F93A6), rgb(0xAEE0BC)},
    Sky{0.58F, 1, rgb(0xAEE0BC), rgb(0xAEE0BC)},
    Glow{{0.64F, 0.2F}, {0.42F, 0.42F}, translucent(0xF4F6C4, 0.55F)},
    Single{motif::orb, {0.64F, 0.2F}, 0.055F, flat(0xF8F2BE)},
    Row{motif::cumulus, 0.5F, 0.13F, 0.42F, fading(0xE2F5DC, 0.7F), 0.05F},
    Ridge{{motif::treetop, 0.58F, 0.025F, 0.04F, gradient(0x76C2AA, 0x9CD6B4), 0.035F}},
    Single{motif::birds, {0.42F, 0.3F}, 0.11F, flat(0x1F7580)},
    Row{motif::flat_tree, 0.65F, 0.17F, 0.42F, gradient(0x52AC94, 0x7AC6A2), 0.02F},
    Ridge{{motif::treetop, 0.67F, 0.05F, 0.08F, rimmed(0x4FAE8A, 0x7CC79C, 0x9ADAA0), 0.025F}},
    Ridge{{motif::treetop, 0.78F, 0.08F, 0.13F, rimmed(0x2F966C, 0x4FAA80, 0x7BCB80), 0.025F}},
    Ridge{{motif::foliage, 0.9F, 0.11F, 0.15F, gradient(0x1C7A58, 0x186650, rgb(0x309464)), 0.025F}},
    Row{motif::vine, -0.01F, 0.36F, 0.23F, flat(0x1E7F72, rgb(0x2F9680))},
    climbed(motif::great_tree, landmark::canopy_tree, gradient(0x3A3C28, 0x4A3420, translucent(0xB89858, 0.3F), translucent(0x142418, 0.35F))),
    Single{motif::bough, {0, 0.17F}, 0.56F, flat(0x0F4C44, rgb(0x23805A), rgb(0xF2849A)), -0.1F},
    Single{motif::bough, {1, 0.1F}, -0.5F, flat(0x0F4C44, rgb(0x23805A), rgb(0xF2849A)), -0.05F},
    Row{motif::foliage, -0.05F, 0.12F, 0.17F, flat(0x0D443E, rgb(0x1A6650)), 0.02F},
    Single{motif::vine, {0.035F, 0.1F}, 0.55F, flat(0x0F4C44, rgb(0x23805A), rgb(0xFFB35C))},
    Ridge{{motif::foliage, 1.02F, 0.12F, 0.17F, flat(0x0C403A, rgb(0x155646)), 0.02F}},
    Single{motif::big_leaves, {0.02F, 1.03F}, 0.4F, gradient(0x14664C, 0x082F2E, translucent(0x58B878, 0.4F)), 0.4F},
    Single{motif::big_leaves, {0.99F, 1.04F}, 0.36F, gradient(0x14664C, 0x082F2E, translucent(0x58B878, 0.4F)), -0.4F},
});

constexpr auto treetops_layers = std::to_array<Layer>({
    Sky{0, 0.32F, rgb(0x4B4699), rgb(0xB8699A)},
    Sky{0.32F, 0.6F, rgb(0xB8699A), rgb(0xFBAE6C)},
    Sky{0.6F, 1, rgb(0xFBAE6C), rgb(0xFBAE6C)},
    Specks{0, 0.18F, 24, 0.0016F, translucent(0xFFE9E0, 0.6F)},
    Glow{{0.65F, 0.52F}, {0.75F, 0.45F}, translucent(0xFFC878, 0.7F)},
    Single{motif::orb, {0.65F, 0.555F}, 0.125F, gradient(0xFFE39A, 0xFFC56E)},
    Row{motif::cirrus, 0.22F, 0.2F, 0.6F, {translucent(0xE08CA8, 0.4F), translucent(0xE08CA8, 0.6F)}, 0.08F},
    Row{motif::cirrus, 0.43F, 0.22F, 0.5F, {translucent(0xFFC296, 0.6F), translucent(0xFFC296, 0.6F)}, 0.06F},
    Single{motif::birds, {0.55F, 0.31F}, 0.11F, flat(0x62386E)},
    Ridge{{nullptr, 0.6F, 0, 1, gradient(0xC97A84, 0xEC9C78), 0.035F}},
    Row{motif::palm, 0.68F, 0.12F, 0.19F, gradient(0xA05E80, 0xC0767C), 0.02F},
    Ridge{{motif::treetop, 0.68F, 0.03F, 0.05F, rimmed(0xA05E80, 0xC87C7C, 0xF5A878), 0.02F}},
    Row{motif::palm, 0.8F, 0.21F, 0.4F, gradient(0x70426F, 0x8A5274), 0.02F},
    Ridge{{motif::treetop, 0.78F, 0.055F, 0.09F, rimmed(0x744470, 0x965876, 0xD98674), 0.02F}},
    climbed(motif::tall_palm, landmark::low_palm, flat(0x4A2C5A)),
    climbed(motif::tall_palm, landmark::middle_palm, flat(0x4A2C5A)),
    climbed(motif::tall_palm, landmark::high_palm, flat(0x4A2C5A)),
    Ridge{{motif::treetop, 0.9F, 0.085F, 0.14F, rimmed(0x4A2C5A, 0x5A3460, 0x9E5A6C), 0.02F}},
    Ridge{{motif::foliage, 1.01F, 0.1F, 0.15F, flat(0x2A1A40, rgb(0x38224C)), 0.015F}},
    Single{motif::palm, {-0.01F, 0.98F}, 0.62F, flat(0x2A1A40)},
    Single{motif::palm, {1.01F, 1}, -0.5F, flat(0x2A1A40)},
});

constexpr auto clouds_layers = std::to_array<Layer>({
    Sky{0, 0.6F, rgb(0x5596D4), rgb(0xD0CAE6)},
    Sky{0.6F, 1, rgb(0xD0CAE6), rgb(0xD0CAE6)},
    Glow{{0.2F, 0.14F}, {0.5F, 0.5F}, translucent(0xEEF0FA, 0.45F)},
    climbed(motif::rainbow, landmark::rainbow, {translucent(0xFF8FA8, 0.55F), translucent(0xFF8FA8, 0.4F), translucent(0xFFF09A, 0.5F), translucent(0x7FE6D0, 0.45F)}),
    Row{motif::cirrus, 0.2F, 0.2F, 0.62F, {translucent(0xE4EAFA, 0.3F), translucent(0xE4EAFA, 0.4F)}, 0.08F},
    Row{motif::crag, 0.66F, 0.25F, 0.21F, gradient(0x8FA8D2, 0xCCC9E6), 0.04F},
    Ridge{{motif::cumulus, 0.66F, 0.075F, 0.13F, rimmed(0xD6D6EE, 0xAEB8DE, 0xE2E0F4), 0.02F}},
    Row{motif::crag, 0.78F, 0.4F, 0.47F, gradient(0x5585AE, 0xB0BADF, translucent(0xD2DCF2, 0.18F)), 0.03F},
    Single{motif::birds, {0.4F, 0.27F}, 0.09F, flat(0x456F9E)},
    Ridge{{motif::cumulus, 0.78F, 0.11F, 0.19F, rimmed(0xCBD0EC, 0x93A8D2, 0xDCDDF3), 0.025F}},
    Single{motif::crag, {0.03F, 0.92F}, 0.62F, gradient(0x2A6078, 0x6C8FBA, translucent(0xB8D0EA, 0.16F))},
    Single{motif::crag, {0.98F, 0.94F}, 0.52F, gradient(0x2A6078, 0x6C8FBA, translucent(0xB8D0EA, 0.16F))},
    Ridge{{motif::cumulus, 0.91F, 0.13F, 0.24F, rimmed(0xB4C2E4, 0x7593C0, 0xCBD3EE), 0.02F}},
    Ridge{{motif::treetop, 1, 0.05F, 0.08F, flat(0x23506C), 0.02F}},
    Single{motif::fern, {0.06F, 1.02F}, 0.25F, gradient(0x2C6A7C, 0x183C58)},
    Single{motif::fern, {0.93F, 1.03F}, 0.22F, gradient(0x2C6A7C, 0x183C58)},
});

constexpr auto falls_layers = std::to_array<Layer>({
    Sky{0, 0.6F, rgb(0x14335F), rgb(0x8CC4DC)},
    Sky{0.6F, 1, rgb(0x8CC4DC), rgb(0x8CC4DC)},
    Specks{0, 0.3F, 50, 0.0016F, translucent(0xE6F4FF, 0.7F)},
    Single{motif::aurora, {0.36F, 0.29F}, 0.46F, {translucent(0x5CE8D0, 0), translucent(0x6CF5C4, 0.42F)}, 0, -0.7F},
    Single{motif::aurora, {0.62F, 0.2F}, 0.4F, {translucent(0x9C9CF5, 0), translucent(0x6CE0E8, 0.3F)}, 0.1F, -0.6F},
    Row{motif::peak, 0.64F, 0.27F, 0.33F, gradient(0x5C8DB8, 0x92C0DA, rgb(0xB2D4EA), translucent(0x2C5890, 0.2F)), 0.03F},
    Ridge{{motif::pine, 0.69F, 0.07F, 0.03F, gradient(0x5486AE, 0x82B2D0), 0.02F}},
    climbed(motif::cliff, landmark::cliff, gradient(0x2C527E, 0x5484AC, translucent(0x1A3860, 0.3F), rgb(0xB4D8EC))),
    Single{motif::pine, {0.2F, 0.8F}, 0.22F, flat(0x2C5880, rgb(0xA6CCE4))},
    Single{motif::pine, {0.27F, 0.8F}, 0.15F, flat(0x38668E, rgb(0xA6CCE4))},
    Single{motif::pine, {0.11F, 0.81F}, 0.3F, flat(0x20466C, rgb(0x9AC2DE))},
    Ridge{{nullptr, 0.8F, 0, 1, rimmed(0x9AC2DC, 0x6A9AC2, 0xBCDCEE), 0.008F}},
    Single{motif::pond, {0.66F, 0.855F}, 0.46F, gradient(0x6CC0E0, 0x4E9CCA, translucent(0xD4F2FC, 0.6F)), 0, -0.13F},
    climbed(motif::waterfall, landmark::cliff, gradient(0x5AB4DC, 0x84D0EC, rgb(0xB2E2F5), translucent(0x3C8CC4, 0.5F))),
    Ridge{{nullptr, 0.94F, 0, 1, rimmed(0x5C88B4, 0x345A88, 0x9CC4E0), 0.02F}},
    Single{motif::pine, {0.015F, 1}, 0.56F, flat(0x122E4E, rgb(0x7CA8CC))},
    Single{motif::pine, {0.985F, 1.01F}, 0.46F, flat(0x122E4E, rgb(0x7CA8CC))},
    Specks{0.1F, 1, 90, 0.0036F, translucent(0xEEF8FF, 0.6F)},
});

constexpr auto hollow_layers = std::to_array<Layer>({
    Sky{0, 0.65F, rgb(0x10123A), rgb(0x3A5490)},
    Sky{0.65F, 1, rgb(0x3A5490), rgb(0x3A5490)},
    Specks{0, 0.5F, 90, 0.0016F, translucent(0xDDE4FF, 0.7F)},
    Glow{{0.63F, 0.25F}, {0.42F, 0.42F}, translucent(0x9CB0E8, 0.42F)},
    Single{motif::moon, {0.63F, 0.25F}, 0.065F, flat(0xE2E2CC, translucent(0x9CA4B8, 0.3F))},
    Ridge{{motif::treetop, 0.63F, 0.04F, 0.06F, gradient(0x2C3E7C, 0x3A5890), 0.035F}},
    Ridge{{motif::old_tree, 0.69F, 0.25F, 0.42F, gradient(0x1E2A62, 0x2C447C, rgb(0x2A3E78)), 0.02F}},
    Ridge{{motif::grass, 0.745F, 0.035F, 0.04F, gradient(0x182456, 0x141C48), 0.015F}},
    climbed(motif::pond, landmark::hollow_pond, gradient(0x3C64A0, 0x22397A, translucent(0xB4CCF0, 0.4F)), -0.13F),
    Glow{{0.63F, 0.82F}, {0.1F, 0.06F}, translucent(0xD4DCF0, 0.35F)},
    Single{motif::old_tree, {0.03F, 0.95F}, 0.92F, flat(0x0A0D2A, rgb(0x172652))},
    Single{motif::old_tree, {1, 0.96F}, -0.98F, flat(0x0A0D2A, rgb(0x172652))},
    Single{motif::reeds, {0.3F, 0.96F}, 0.17F, flat(0x0A0D2A, rgb(0x0A0D2A))},
    Single{motif::reeds, {0.8F, 0.97F}, 0.2F, flat(0x0A0D2A, rgb(0x0A0D2A))},
    Glow{{0.14F, 0.89F}, {0.2F, 0.17F}, translucent(0x3FE0D0, 0.35F)},
    Single{motif::mushrooms, {0.14F, 0.955F}, 0.1F, flat(0x6CA4B8, rgb(0x3CC8C4), rgb(0xB8F5E8))},
    Glow{{0.68F, 0.93F}, {0.14F, 0.12F}, translucent(0xC080F5, 0.35F)},
    Single{motif::mushrooms, {0.68F, 0.97F}, -0.07F, flat(0x8C8CC0, rgb(0xA870E0), rgb(0xE8D0FF))},
    Ridge{{motif::grass, 0.97F, 0.045F, 0.05F, flat(0x080A22), 0.01F}},
    Specks{0.3F, 0.93F, 60, 0.0036F, rgb(0xE4F584), 7},
});

constexpr auto temple_layers = std::to_array<Layer>({
    Sky{0, 0.3F, rgb(0xA84A3E), rgb(0xDE8A4C)},
    Sky{0.3F, 0.62F, rgb(0xDE8A4C), rgb(0xF2BE6E)},
    Sky{0.62F, 1, rgb(0xF2BE6E), rgb(0xF2BE6E)},
    Glow{{0.6F, 0.3F}, {0.55F, 0.5F}, translucent(0xFFD888, 0.6F)},
    Single{motif::orb, {0.6F, 0.3F}, 0.085F, gradient(0xFFE8A8, 0xFFDC90)},
    Row{motif::cirrus, 0.22F, 0.22F, 0.55F, {translucent(0xF8BC7C, 0.35F), translucent(0xF8BC7C, 0.5F)}, 0.08F},
    Ridge{{motif::tower, 0.63F, 0.17F, 0.23F, gradient(0xCF8850, 0xE8AC66), 0.025F}},
    Single{motif::birds, {0.36F, 0.27F}, 0.1F, flat(0x8A4034)},
    Row{motif::palm, 0.72F, 0.14F, 0.24F, gradient(0xB06C44, 0xC8864E), 0.015F},
    Ridge{{motif::treetop, 0.72F, 0.035F, 0.06F, gradient(0xB06C44, 0xD09254), 0.015F}},
    climbed(motif::pyramid, landmark::pyramid, gradient(0x8E4C36, 0xA8643E, rgb(0xCC8A50), translucent(0x4A2020, 0.5F))),
    Ridge{{motif::treetop, 0.84F, 0.05F, 0.09F, rimmed(0x74442E, 0x844C30, 0xC08444), 0.015F}},
    Ridge{{motif::grass, 0.91F, 0.03F, 0.06F, gradient(0x562E26, 0x4A2622), 0.012F}},
    climbed(motif::ruin, landmark::ruin, flat(0x47241F, rgb(0x7E4630), translucent(0x1E0E10, 0.5F))),
    Ridge{{motif::grass, 0.97F, 0.04F, 0.08F, flat(0x2E1718), 0.012F}},
    Single{motif::big_leaves, {0.99F, 1.03F}, 0.33F, gradient(0x4A3020, 0x261314, translucent(0xB0763C, 0.35F)), -0.35F},
    Single{motif::bough, {1, 0.03F}, -0.4F, flat(0x47241F, rgb(0x64382A)), -0.2F},
    Specks{0.3F, 0.9F, 24, 0.0024F, translucent(0xFFE4A0, 0.55F), 4},
});

constexpr auto summit_layers = std::to_array<Layer>({
    Sky{0, 0.38F, rgb(0x1A1C54), rgb(0x74509A)},
    Sky{0.38F, 0.66F, rgb(0x74509A), rgb(0xFAA496)},
    Sky{0.66F, 1, rgb(0xFAA496), rgb(0xFAA496)},
    Specks{0, 0.42F, 130, 0.0016F, translucent(0xF4ECFF, 0.75F)},
    Specks{0, 0.3F, 12, 0.0028F, rgb(0xFFF4E0), 5},
    Glow{{0.9F, 0.62F}, {0.7F, 0.38F}, translucent(0xFFCC98, 0.75F)},
    Single{motif::orb, {0.9F, 0.63F}, 0.06F, flat(0xFFE6B0)},
    Row{motif::cirrus, 0.47F, 0.2F, 0.55F, {translucent(0xF8A8B4, 0.35F), translucent(0xF8A8B4, 0.5F)}, 0.05F},
    Row{motif::peak, 0.71F, 0.12F, 0.3F, gradient(0xA070A4, 0xD890A4, rgb(0xEAB4BC), translucent(0x584090, 0.22F)), 0.01F},
    Ridge{{motif::cumulus, 0.71F, 0.04F, 0.07F, rimmed(0xEEB0B4, 0xB884B0, 0xFCCCB8), 0.008F}},
    Single{motif::peak, {0.2F, 0.8F}, 0.32F, gradient(0x6C5498, 0xA474A8, rgb(0xE8B8C8), translucent(0x302870, 0.34F))},
    climbed(motif::peak, landmark::mountain, gradient(0x624A90, 0x9868A0, rgb(0xF5C6CA), translucent(0x2A2470, 0.42F))),
    Ridge{{motif::cumulus, 0.81F, 0.085F, 0.15F, rimmed(0xDCA0B8, 0x9870AC, 0xF8C2BC), 0.02F}},
    Ridge{{motif::cumulus, 0.91F, 0.115F, 0.21F, rimmed(0xAC80B4, 0x6C5498, 0xDCA2BC), 0.02F}},
    Single{motif::cairn, {0.955F, 0.93F}, 0.27F, flat(0x1E1A44, rgb(0xF2B84C), rgb(0xE0607C))},
    Single{motif::peak, {0.01F, 1}, 0.26F, flat(0x282252, rgb(0x8474B4), translucent(0x100E30, 0.35F))},
    Single{motif::orb, {0.97F, 1.26F}, 0.34F, rimmed(0x1E1A44, 0x1E1A44, 0x8C6CA8)},
    Ridge{{nullptr, 0.975F, 0, 1, flat(0x1E1A44), 0.015F}},
});

constexpr auto stars_layers = std::to_array<Layer>({
    Sky{0, 0.6F, rgb(0x070A2C), rgb(0x1E2A6C)},
    Sky{0.6F, 1, rgb(0x1E2A6C), rgb(0x7A5CA8)},
    Glow{{0.22F, 0.42F}, {0.5F, 0.22F}, translucent(0x8C5CD0, 0.35F)},
    Glow{{0.48F, 0.24F}, {0.46F, 0.2F}, translucent(0x3C9CD8, 0.3F)},
    Specks{0, 0.8F, 320, 0.0015F, translucent(0xE8ECFF, 0.75F)},
    Specks{0, 0.7F, 36, 0.003F, rgb(0xFFF4D0), 6},
    Glow{landmark::great_moon.position, {0.5F, 0.5F}, translucent(0xB8C4F0, 0.45F)},
    climbed(motif::moon, landmark::great_moon, flat(0xDAD8C4, translucent(0x9098B0, 0.35F))),
    Row{motif::cirrus, 0.76F, 0.2F, 0.55F, {translucent(0xB89CE0, 0.25F), translucent(0xB89CE0, 0.35F)}, 0.05F},
    Ridge{{motif::cumulus, 0.89F, 0.04F, 0.07F, rimmed(0x8870B8, 0x584C98, 0xB8A4DC), 0.008F}},
    climbed(motif::peak, landmark::far_peak, gradient(0x3C3478, 0x584C98, rgb(0xC8BCE4), translucent(0x141450, 0.42F))),
    Ridge{{motif::cumulus, 0.96F, 0.08F, 0.15F, rimmed(0x5C509C, 0x383074, 0x9484C8), 0.015F}},
    Ridge{{motif::cumulus, 1.03F, 0.09F, 0.2F, rimmed(0x302A6C, 0x201C54, 0x6458A4), 0.015F}},
});
// clang-format on

} // namespace

SceneArt scene_art(ui::Scene scene) {
    const std::array<SceneArt, ui::scene_names.size()> all{{{rgb(0x255A46), forest_layers},
                                                            {rgb(0x175A58), canopy_layers},
                                                            {rgb(0x573A6E), treetops_layers},
                                                            {rgb(0x2F527E), clouds_layers},
                                                            {rgb(0x264E7A), falls_layers},
                                                            {rgb(0x343E7E), hollow_layers},
                                                            {rgb(0x6E3C2E), temple_layers},
                                                            {rgb(0x483C80), summit_layers},
                                                            {rgb(0x2C3884), stars_layers}}};
    return all.at(static_cast<std::size_t>(scene));
}

} // namespace chimp::draw
