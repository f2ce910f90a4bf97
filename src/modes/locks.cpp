#include "locks.hpp"

#include <utility>

namespace chimp::modes {
namespace {

bool was_reached(const PackLevel& level) {
    return level.result || level.begun || level.is_broken();
}

/// Each side level wants two more of its chapter's bananas than the one before.
void lock_side_trail(PackProgress& pack, const PackChapter& chapter) {
    constexpr int bananas_per_level = 2;
    int wanted = 0;
    for (PackLevel& level : chapter.side.of(pack.levels)) {
        wanted += bananas_per_level;
        level.bananas_wanted = wanted;
        level.open = was_reached(level) || std::cmp_greater_equal(pack.bananas_in(chapter), wanted);
    }
}

} // namespace

void lock_far_levels(std::span<PackLevel> levels) {
    constexpr int open_at_a_time = 3;
    int unsolved = 0;
    for (PackLevel& level : levels) {
        const bool passed = level.result || level.is_broken();
        unsolved += passed ? 0 : 1;
        level.open = passed || level.begun || unsolved <= open_at_a_time;
    }
}

void lock_campaign(PackProgress& pack) {
    lock_far_levels(pack.main_trail().of(pack.levels));
    lock_far_levels(pack.finale().of(pack.levels));
    for (PackLevel& level : pack.finale().of(pack.levels)) {
        level.open =
            was_reached(level) || (level.open && pack.levels[pack.finale().first - 1].result);
    }
    for (const PackChapter& chapter : pack.chapters) {
        lock_side_trail(pack, chapter);
    }
}

} // namespace chimp::modes
