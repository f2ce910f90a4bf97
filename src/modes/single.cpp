#include "chimp/modes/single.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "mode_makers.hpp"

namespace chimp::modes {
namespace {

constexpr const char* file_name = "file";
constexpr const char* code_name = "code";

/// The bookmark's own board outlives a file that is gone or broken.
Resumption resume_file(const Profile& profile, const files::Bookmark& bookmark) {
    const Destination read = with_file({bookmark});
    return std::holds_alternative<Round>(read) ? Resumption{bookmark.name, {read}}
                                               : resume_stored_level(profile, bookmark);
}

} // namespace

files::Bookmark bookmark_for(const files::Opened& opened) {
    if (opened.kind == files::SourceKind::code || opened.kind == files::SourceKind::json) {
        return {.mode = code_name,
                .name = opened.kind == files::SourceKind::code ? "Share code" : pasted_level_name};
    }
    // Continue must find it again from another working directory.
    const std::filesystem::path whole = files::full_path(opened.path);
    return {.mode = file_name,
            .name = files::printable(files::name_of(whole)),
            .path = files::to_text(whole)};
}

Mode file_mode() {
    return {.name = file_name, .resume = resume_file};
}

Mode code_mode() {
    return {.name = code_name};
}

} // namespace chimp::modes
