#pragma once

#include "kit/quick_job.hpp"
#include "kit/scenery.hpp"

namespace chimp::ui {

/// Finds in the background the scene of a level file that lies in a pack's folder.
class FileScene {
public:
    /// An empty path has no scene.
    FileScene(const std::filesystem::path& file, const session::Wake& wake) : job_(wake) {
        if (!file.empty()) {
            job_.start([file](const std::atomic<bool>& /*cancelled*/) {
                const std::optional<modes::SceneChoice> choice = modes::scene_in_folder(file);
                return choice ? std::optional(scene_of(*choice)) : std::nullopt;
            });
            scene_ = take_if_quick(job_).value_or(scene_);
        }
    }

    void advance() { scene_ = job_.take().value_or(scene_); }

    bool is_reading() const { return job_.busy(); }
    std::optional<Scene> scene() const { return scene_; }

private:
    session::Job<std::optional<Scene>> job_;
    std::optional<Scene> scene_;
};

} // namespace chimp::ui
