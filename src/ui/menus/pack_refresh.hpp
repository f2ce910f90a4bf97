#pragma once

#include "chimp/modes/pack_progress.hpp"
#include "chimp/session/job.hpp"

#include <utility>

namespace chimp::ui {

/// Reads a menu's pack again in the background each time the player comes back to the menu, as
/// its files may have been edited meanwhile.
class PackRefresh {
public:
    PackRefresh(const modes::Profile& profile, const session::Wake& wake)
        : profile_(profile), job_(wake) {}

    /// The first call does nothing, as the menu was made with a pack that had just been read.
    void start(const modes::PackProgress& pack) {
        if (std::exchange(was_shown_, true) && pack.may_have_changed()) {
            job_.start([folder = pack.folder](const std::atomic<bool>& cancelled) {
                return modes::read_levels(folder, cancelled);
            });
        }
    }

    void stop() { job_.cancel(); }
    bool is_reading() const { return job_.busy(); }

    /// Returns the pack once it has been read, with the player's progress filled in.
    std::optional<modes::PackProgress> take() {
        std::optional<modes::PackProgress> fresh = job_.take();
        if (fresh) {
            fresh->update_from_save(profile_);
        }
        return fresh;
    }

private:
    const modes::Profile& profile_;
    session::Job<modes::PackProgress> job_;
    bool was_shown_ = false;
};

} // namespace chimp::ui
