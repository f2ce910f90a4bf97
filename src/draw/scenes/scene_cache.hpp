#pragma once

#include "chimp/draw/pixels.hpp"
#include "chimp/ui/scene.hpp"

#include <memory>

namespace chimp::draw {

/// Paints scenes on demand. It caches the last large picture, the last calmed one and the last few
/// small ones.
class SceneCache {
public:
    /// Returns an opaque picture of the scene. The width and height must be at least 1. A calmed
    /// picture is dark enough everywhere for pale text.
    std::shared_ptr<const Image> of(ui::Scene scene, int width, int height, bool is_calmed);

private:
    struct CachedScene {
        ui::Scene scene;
        std::shared_ptr<const Image> image;
    };

    std::vector<CachedScene> large_;
    std::vector<CachedScene> calmed_;
    std::vector<CachedScene> small_;
};

} // namespace chimp::draw
