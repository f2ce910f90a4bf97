// Any other pack, in a folder or a file. Where it leads is known only once it has been read, which
// is done in the background.

#include "chimp/modes/pack_progress.hpp"
#include "mode_makers.hpp"

namespace chimp::modes {
namespace {

std::optional<Destination> next_in_pack(const Profile& /*profile*/, const files::Bookmark& won) {
    return NextInPack{won};
}

Resumption resume_pack(const Profile& profile, const files::Bookmark& bookmark) {
    return {is_finished(profile, bookmark) ? "The next level" : bookmark.name,
            {ResumePack{bookmark}}};
}

} // namespace

Mode pack_mode() {
    return {.name = pack_name, .next = next_in_pack, .resume = resume_pack};
}

} // namespace chimp::modes
