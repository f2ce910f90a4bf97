#include "chimp/edit/deletions.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_paths.hpp"

#include <iomanip>
#include <sstream>

namespace chimp::edit {
namespace {

/// Nothing for a file with no note, such as the backup of one that had comments.
std::optional<Deletion> read_deletion(const std::filesystem::path& kept) {
    constexpr std::size_t longest_note = 4096;
    Deletion deletion{kept};
    std::istringstream note(files::read_file(deletion.note(), longest_note).bytes.value_or(""));
    if (!(note >> deletion.order >> deletion.index >> deletion.chapter >>
          std::quoted(deletion.file_name))) {
        return std::nullopt;
    }
    // A note may have come with someone else's folder, and must not lead out of it.
    deletion.file_name = files::name_of(files::to_path(deletion.file_name));
    return deletion;
}

} // namespace

std::filesystem::path Deletion::note() const {
    return std::filesystem::path(kept_as).concat(".place");
}

files::WriteStep Deletion::write_note() const {
    std::ostringstream text;
    text << order << ' ' << index << ' ' << chapter << ' ' << std::quoted(file_name) << '\n';
    return {note(), text.str()};
}

std::filesystem::path place_among_deleted(const std::filesystem::path& file) {
    return files::unused_path(file.parent_path() / files::deleted_name / file.filename());
}

Deletion deletion_of(const files::Pack& pack, std::size_t index) {
    const files::PackEntry& entry = pack.entries.at(index);
    return {.kept_as = place_among_deleted(entry.path),
            .order = last_deletion(entry.path.parent_path()).value_or(Deletion{}).order + 1,
            .index = index,
            .chapter = entry.chapter,
            .file_name = files::name_of(entry.path)};
}

std::optional<Deletion> last_deletion(const std::filesystem::path& folder) {
    std::optional<Deletion> last;
    for (const auto& kept : files::list_folder(folder / files::deleted_name).json_files) {
        const std::optional<Deletion> deletion = read_deletion(kept);
        if (deletion && (!last || deletion->order > last->order)) {
            last = deletion;
        }
    }
    return last;
}

} // namespace chimp::edit
