// The campaign is the game's own pack. Its peak leads to an ending and its finale to another, and
// once all its levels are solved, Next leads to those that still lack a banana.

#include "chimp/modes/pack_progress.hpp"
#include "mode_makers.hpp"

namespace chimp::modes {
namespace {

std::optional<Destination> next_in_campaign(const Profile& profile, const files::Bookmark& won) {
    return campaign_progress(profile).after_win(won);
}

ContinueTarget resume_campaign(const Profile& profile, const files::Bookmark& bookmark) {
    return campaign_progress(profile).resume(profile, bookmark);
}

} // namespace

Mode campaign_mode() {
    return {.name = campaign_name, .next = next_in_campaign, .resume = resume_campaign};
}

} // namespace chimp::modes
