// The campaign is the game's own pack. Its last level leads to the ending, and once all its levels
// are solved, Next leads to those that still lack a banana.

#include "chimp/modes/pack_progress.hpp"
#include "mode_makers.hpp"

namespace chimp::modes {
namespace {

std::optional<Destination> next_in_journey(const Profile& profile, const files::Bookmark& won) {
    return journey(profile).after_win(won);
}

Resumption resume_journey(const Profile& profile, const files::Bookmark& bookmark) {
    return journey(profile).resume(profile, bookmark);
}

} // namespace

Mode journey_mode() {
    return {.name = journey_name, .next = next_in_journey, .resume = resume_journey};
}

} // namespace chimp::modes
