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

bool Announcer::advance(const session::Standing& standing, bool is_saving_win, Seconds settles_at) {
    if (standing.won && !is_win_announced_) {
        announce_win_if_saved(is_saving_win);
    }
    const std::optional<Cue> cue = cue_to_announce(as_announced(standing));
    if (standing.playback == session::Playback::none && (!cue || env_.now >= settles_at)) {
        if (std::exchange(announced_, cue) != cue && cue) {
            cues_.sound(*cue);
            if (wins_banana(as_announced(standing), is_trial_)) {
                cues_.sound(Cue::banana);
            }
        }
    }
    const std::optional<int> fewest = standing.now.fewest;
    const bool has_risen = last_fewest_ && fewest > last_fewest_;
    fewest_rose_at_ = has_risen ? env_.now : fewest_rose_at_;
    last_fewest_ = fewest ? fewest : last_fewest_;
    if (standing.is_unproved() && !std::exchange(has_explained_unproved_, true)) {
        cues_.notices.add(
            env_.tr("This board has too many positions, so only what is proved is shown."));
    }
    return has_risen && standing.in_play();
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

Seconds Announcer::next_due(const session::Standing& standing, Seconds settles_at) const {
    if (standing.won && !is_win_announced_) {
        return moved_at_ + longest_wait_for_disk;
    }
    return cue_to_announce(standing) != announced_ ? settles_at : never;
}

session::Standing Announcer::as_announced(session::Standing standing) const {
    standing.won = standing.won && is_win_announced_;
    return standing;
}

std::optional<Cue> Announcer::cue_to_announce(const session::Standing& announced) const {
    if (announced.won) {
        return Cue::win;
    }
    return warns(env_, announced) ? std::optional(Cue::dead_end) : std::nullopt;
}

} // namespace chimp::ui
