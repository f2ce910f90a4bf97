#pragma once

#include "chimp/files/scene_names.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

namespace chimp::ui {

/// The setting of a chapter, with its own backdrop, music and hat.
enum class Scene : std::uint8_t {
    forest,
    canopy,
    treetops,
    clouds,
    falls,
    hollow,
    temple,
    summit,
    stars
};

using files::scene_names; // The names are in the order of Scene.

/// The scenes repeat, so every number has one.
constexpr Scene nth_scene(std::size_t number) {
    return static_cast<Scene>(number % scene_names.size());
}

constexpr std::string_view name(Scene scene) {
    return scene_names.at(static_cast<std::size_t>(scene));
}

constexpr std::optional<Scene> scene_named(std::string_view text) {
    for (std::size_t i = 0; i < scene_names.size(); ++i) {
        if (scene_names.at(i) == text) {
            return nth_scene(i);
        }
    }
    return std::nullopt;
}

} // namespace chimp::ui
