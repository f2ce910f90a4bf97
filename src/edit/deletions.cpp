#include "chimp/edit/deletions.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_paths.hpp"

#include <iomanip>
#include <sstream>

namespace chimp::edit {
namespace {

/// Returns nothing for a file that has no note, such as the backup of a file that had comments.
std::optional<Deletion> read_deletion(const std::filesystem::path& deleted_file) {
    constexpr std::size_t longest_note = 4096;
    Deletion deletion{deleted_file};
    std::istringstream note(
        files::read_file(deletion.note_path(), longest_note).bytes.value_or(""));
    if (!(note >> deletion.order >> deletion.index >> deletion.chapter >>
          std::quoted(deletion.file_name))) {
        return std::nullopt;
    }
    std::string trail;
    deletion.is_side = note >> trail && trail == "side";
    // A note may come from someone else, so drop any path that could lead outside the folder.
    deletion.file_name = files::name_of(files::to_path(deletion.file_name));
    return deletion;
}

} // namespace

std::filesystem::path Deletion::note_path() const {
    return std::filesystem::path(moved_to).concat(".place");
}

files::WriteStep Deletion::note_write_step() const {
    std::ostringstream text;
    text << order << ' ' << index << ' ' << chapter << ' ' << std::quoted(file_name)
         << (is_side ? " side\n" : "\n");
    return {note_path(), text.str()};
}

std::filesystem::path unused_deleted_path(const std::filesystem::path& file) {
    return files::unused_path(file.parent_path() / files::deleted_name / file.filename());
}

Deletion deletion_record(const files::Pack& pack, std::size_t index) {
    const files::PackEntry& entry = pack.entries.at(index);
    return {.moved_to = unused_deleted_path(entry.path),
            .order = last_deletion(entry.path.parent_path()).value_or(Deletion{}).order + 1,
            .index = index,
            .chapter = entry.chapter,
            .file_name = files::name_of(entry.path),
            .is_side = entry.is_side};
}

std::optional<Deletion> last_deletion(const std::filesystem::path& folder) {
    std::optional<Deletion> last;
    for (const auto& deleted_file : files::list_folder(folder / files::deleted_name).json_files) {
        const std::optional<Deletion> deletion = read_deletion(deleted_file);
        if (deletion && (!last || deletion->order > last->order)) {
            last = deletion;
        }
    }
    return last;
}

} // namespace chimp::edit
