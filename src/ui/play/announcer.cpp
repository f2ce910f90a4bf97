#include "play/announcer.hpp"

#include "play/round_record.hpp"

#include <utility>

namespace chimp::ui {
namespace {

constexpr Seconds longest_wait_for_disk = 1;

} // namespace

void Announcer::moved(Seconds settles_at) {
    moved_at_ = settles_at;
    is_win_announced_ = false;
}

bool Announcer::advance(const session::AttemptStatus& status, bool is_saving_win,
                        Seconds settles_at) {
    if (status.won && !is_win_announced_) {
        announce_win_if_saved(is_saving_win ||
                              (env_.platform.is_storing && env_.platform.is_storing()));
    }
    const std::optional<Cue> cue = cue_to_announce(as_announced(status));
    if (status.playback == session::Playback::none && (!cue || env_.now >= settles_at)) {
        if (std::exchange(announced_, cue) != cue && cue) {
            cues_.sound(*cue);
            if (wins_banana(as_announced(status), is_test_play_)) {
                cues_.sound(Cue::banana);
            }
        }
    }
    const std::optional<int> fewest = status.now.fewest;
    const bool has_risen = last_fewest_ && fewest > last_fewest_;
    fewest_rose_at_ = has_risen ? env_.now : fewest_rose_at_;
    last_fewest_ = fewest ? fewest : last_fewest_;
    if (status.is_unproved() && !std::exchange(has_explained_unproved_, true)) {
        cues_.notices.add(
            env_.tr("This board has too many positions, so only what is proved is shown."));
    }
    return has_risen && status.in_play();
}

void Announcer::announce_win_if_saved(bool is_saving) {
    if (is_saving && env_.now < moved_at_ + longest_wait_for_disk) {
        return;
    }
    if (is_saving) {
        cues_.notices.add(env_.tr("The disk is slow, so this win is still being saved."));
    }
    is_win_announced_ = true;
    moved_at_ = std::max(moved_at_, env_.now);
}

Seconds Announcer::next_due(const session::AttemptStatus& status, Seconds settles_at) const {
    if (status.won && !is_win_announced_) {
        return moved_at_ + longest_wait_for_disk;
    }
    return cue_to_announce(status) != announced_ ? settles_at : never;
}

session::AttemptStatus Announcer::as_announced(session::AttemptStatus status) const {
    status.won = status.won && is_win_announced_;
    return status;
}

std::optional<Cue> Announcer::cue_to_announce(const session::AttemptStatus& announced) const {
    if (announced.won) {
        return Cue::win;
    }
    return shows_dead_end(env_, announced) ? std::optional(Cue::dead_end) : std::nullopt;
}

} // namespace chimp::ui
