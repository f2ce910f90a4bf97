#include "chimp/modes/single.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "mode_makers.hpp"

namespace chimp::modes {
namespace {

constexpr const char* file_name = "file";
constexpr const char* code_name = "code";

/// If the file is gone or broken, the player goes on with the board that the bookmark holds.
ContinueTarget resume_file(const Profile& profile, const files::Bookmark& bookmark) {
    const Destination read = with_file({bookmark});
    const Round* const round = std::get_if<Round>(&read);
    return round != nullptr ? ContinueTarget{title_of(profile.tr, *round), {read}}
                            : resume_stored_level(profile, bookmark);
}

std::string code_title(const i18n::Translator& tr, const files::Bookmark& bookmark) {
    if (bookmark.origin == files::pasted_origin) {
        return tr("Pasted level");
    }
    return bookmark.board.empty() ? tr("Share code") : tr("Shared level");
}

} // namespace

files::Bookmark bookmark_for(const files::OpenedSource& opened) {
    if (opened.kind == files::SourceKind::code) {
        return {.mode = code_name};
    }
    if (opened.kind == files::SourceKind::json) {
        return {.mode = code_name, .origin = files::pasted_origin};
    }
    // The path is made absolute, so that Continue finds it from any working directory.
    const std::filesystem::path whole = files::full_path(opened.path);
    return {.mode = file_name,
            .name = files::printable(files::name_of(whole)),
            .path = files::to_text(whole)};
}

Mode file_mode() {
    return {.name = file_name, .resume = resume_file};
}

Mode code_mode() {
    return {.name = code_name, .title = code_title};
}

} // namespace chimp::modes
