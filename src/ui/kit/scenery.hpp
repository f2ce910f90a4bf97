#pragma once

#include "chimp/modes/pack_progress.hpp"
#include "chimp/ui/scene.hpp"

namespace chimp::ui {

inline Scene scene_of(const modes::SceneChoice& scene) {
    return scene_named(scene.name).value_or(nth_scene(scene.chapter_index));
}

/// Returns the scene of the chapter that the player has reached.
inline Scene current_scene(const modes::PackProgress& pack, const files::Progress& progress) {
    if (pack.levels.empty()) {
        return Scene::forest;
    }
    return scene_of(pack.chapters.at(pack.levels[pack.current(progress.bookmark())].chapter).scene);
}

} // namespace chimp::ui
