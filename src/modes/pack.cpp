// This mode plays any pack but the campaign. Where a win or Continue leads is known only once the
// pack has been read, which a screen does in the background.

#include "chimp/modes/pack_progress.hpp"
#include "mode_makers.hpp"

namespace chimp::modes {
namespace {

std::optional<Destination> next_in_pack(const Profile& /*profile*/, const files::Bookmark& won) {
    return NextInPack{won};
}

ContinueTarget resume_pack(const Profile& /*profile*/, const files::Bookmark& bookmark) {
    return {bookmark.name, {ResumePack{bookmark}}};
}

} // namespace

Mode pack_mode() {
    return {.name = pack_name, .next = next_in_pack, .resume = resume_pack};
}

} // namespace chimp::modes
